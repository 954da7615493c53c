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

mod comment;
mod encoding;
mod error;
mod lexer;
mod notation;
mod parser;
mod record;
mod references;
mod resolve;
mod tag_syntax;
mod tags;
pub(crate) mod typography;
mod variant;
mod writer;

pub use encoding::decode;
pub use error::{BadGame, Cause};
pub use record::{Line, Note, Record};
pub use tags::Tags;

/// How deep variations may nest.
const MOST_NESTING: usize = 100;

/// How many tags, moves, comments and marks one game may hold.
const MOST_ELEMENTS: usize = 100_000;

/// Reads the games of a text one by one. A bad game never costs the others.
pub fn read(text: &str) -> Games<'_> {
    Games { parser: parser::Parser::new(text) }
}

/// The games of a text; see [`read`].
pub struct Games<'a> {
    parser: parser::Parser<'a>,
}

impl Games<'_> {
    /// How many bytes have been consumed. Reading the text from there gives the remaining games.
    pub fn offset(&self) -> usize {
        self.parser.offset()
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Record, Box<BadGame>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.parser.next_game().map(resolve::resolve)
    }
}
