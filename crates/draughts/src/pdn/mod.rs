//! Portable Draughts Notation: read generously, written strictly as PDN 3.0.
//!
//! ```
//! use draughts::pdn;
//!
//! let text = pdn::decode(b"[event \x93Caf\xE9\x94] 1.\xA011x15 {sound} 23-19 1-0");
//! let record = pdn::read(&text).next().unwrap()?;
//! assert_eq!(record.tags().get("Event"), Some("Café"));
//! assert!(record.to_string().ends_with("1. 11-15 {sound} 1... 23-19 *\n"));
//! # Ok::<(), Box<pdn::BadGame>>(())
//! ```

mod annotation;
mod colours;
mod comment;
mod damage;
mod encoding;
mod error;
mod lexer;
mod notation;
mod numbering;
mod parser;
mod prose;
mod record;
mod references;
mod remark;
mod resolve;
mod result;
mod setup;
mod start;
mod tag_syntax;
mod tags;
pub(crate) mod typography;
mod usual;
mod variant;
mod verdict;
mod walk;
mod writer;
mod written;

pub use encoding::{Decoded, decode};
pub use error::{BadGame, Cause};
pub use record::{Line, Note, Record};
pub use remark::Remark;
pub use tags::Tags;

/// How deep variations may nest.
const MOST_NESTING: usize = 100;

/// How many tags, moves, comments and marks one game may hold.
const MOST_ELEMENTS: usize = 100_000;

/// Reads the games of a text one by one. A bad game never costs the others.
pub fn read(text: &str) -> Games<'_> {
    Games::new(text, None)
}

/// The games of a text; see [`read`].
pub struct Games<'a> {
    parser: parser::Parser<'a>,
    /// How many games have been read.
    count: usize,
    /// The remarks on the encoding and on those games.
    remarks: Vec<Remark>,
}

impl<'a> Games<'a> {
    fn new(text: &'a str, on_encoding: Option<Remark>) -> Self {
        Self { parser: parser::Parser::new(text), count: 0, remarks: Vec::from_iter(on_encoding) }
    }

    /// How many bytes have been consumed. Reading the text from there gives the remaining games.
    pub fn offset(&self) -> usize {
        self.parser.offset()
    }

    /// Reads any games that remain, and gives the remarks on the whole text: at most one of each
    /// kind, however long it is.
    pub fn remarks(mut self) -> Vec<Remark> {
        self.by_ref().for_each(drop);
        self.remarks.extend(self.parser.text_outside());
        self.remarks
    }
}

/// Reading one text in several parts at once. Not covered by the crate's promise of stability.
#[cfg(feature = "unstable")]
#[doc(hidden)]
impl<'a> Games<'a> {
    /// The games from an offset of a text on. Lines still count from its start.
    pub fn from_offset(text: &'a str, offset: usize) -> Self {
        let mut games = Self::new(text, None);
        games.parser.skip(offset);
        games
    }

    /// Goes on from where a reader has come to, which began where this one stands.
    pub fn take_over(&mut self, later: Self) {
        for remark in &later.remarks {
            if let Remark::InGames { first, others, remark } = remark {
                remark::tally(&mut self.remarks, self.count + first, others + 1, remark);
            }
        }
        self.count += later.count;
        self.parser.take_over(later.parser);
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Record, Box<BadGame>>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = resolve::resolve(self.parser.next_game()?);
        self.count += 1;
        for remark in game.iter().flat_map(Record::remarks) {
            remark::tally(&mut self.remarks, self.count, 1, remark);
        }
        Some(game)
    }
}
