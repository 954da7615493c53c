//! A file's games, listed so that one can be chosen.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use draughts::pdn::{self, Tags};
use draughts::{Outcome, Side};
use messages::{Text, text};

use super::table::Table;
use super::{dam, words};
use crate::plain::plain;

/// More games than this are refused, since each takes a row in memory.
const MOST_GAMES: usize = 1_000_000;

/// One game of a file.
#[derive(Debug)]
pub struct Listing {
    /// Who played, or else what the game is.
    pub title: String,
    /// The event and date, where the title leaves them out.
    pub occasion: String,
    /// How many plies it has and its result, or why it cannot be opened.
    pub summary: Result<(usize, Option<Outcome>), Text>,
    offset: usize,
    /// The title and occasion as searches see them.
    searchable: String,
}

/// The text of a file and a listing for each of its games, of which there is at least one.
#[derive(Debug)]
pub struct Collection {
    pub(super) path: PathBuf,
    text: String,
    /// The games, in the file's order.
    pub listings: Vec<Listing>,
}

impl Listing {
    fn new(tags: &Tags, offset: usize, summary: Result<(usize, Option<Outcome>), Text>) -> Self {
        let players = [Side::Black, Side::White].map(|side| tags.player(side));
        let event = [tags.get("Event"), tags.get("Date")].into_iter().flatten();
        let event = event.collect::<Vec<_>>().join(" · ");
        let (title, occasion) = match players {
            [None, None] => (event, String::new()),
            [black, white] => {
                (format!("{} – {}", black.unwrap_or("?"), white.unwrap_or("?")), event)
            }
        };
        let searchable = plain(&format!("{title} {occasion}"));
        Self { title, occasion, summary, offset, searchable }
    }

    /// Its length and result, or its fault.
    pub fn description(&self) -> Text {
        match &self.summary {
            Ok((plies, outcome)) => {
                text!("listing", plies = *plies, result = words::result(*outcome))
            }
            Err(fault) => fault.clone(),
        }
    }
}

impl Collection {
    /// Reads and checks a whole file, unless `stop` is raised first.
    pub(super) fn read(path: &Path, stop: &AtomicBool) -> Result<Self, Text> {
        let file = super::paths::shown_name(path);
        let bytes = store::read(path).map_err(|error| {
            text!("cannot-read", file = file.as_str(), cause = Text::from(&error))
        })?;
        let text = pdn::decode(&bytes).into_owned();
        drop(bytes);
        let mut listings = Vec::new();
        let (mut games, mut offset) = (pdn::read(&text), 0);
        while let Some(game) = games.next().filter(|_| !stop.load(Relaxed)) {
            if listings.len() == MOST_GAMES {
                return Err(text!("pdn-too-many-games", file = file, limit = MOST_GAMES));
            }
            listings.push(match &game {
                Ok(record) => {
                    let summary = dam::Extras::read(record.tags())
                        .map(|_| (record.plies(), record.outcome()));
                    Listing::new(record.tags(), offset, summary)
                }
                Err(bad) => Listing::new(&bad.tags, offset, Err(bad.as_ref().into())),
            });
            offset = games.offset();
        }
        if listings.is_empty() {
            return Err(text!("pdn-no-games", file = file));
        }
        Ok(Self { path: path.to_owned(), text, listings })
    }

    /// The places of the games that mention every word of a query, whatever the case or accents.
    /// A number also finds the game that has it.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = plain(query);
        let numbered = query.trim().parse::<usize>().ok();
        let matches = |&index: &usize| {
            numbered == Some(index + 1)
                || query
                    .split_whitespace()
                    .all(|word| self.listings[index].searchable.contains(word))
        };
        (0..self.listings.len()).filter(matches).collect()
    }

    /// The table for one game, or why there is none.
    pub(super) fn table(&self, index: usize) -> Result<Table, Text> {
        let missing = || text!("pdn-no-games", file = self.path.as_path());
        let listing = self.listings.get(index).ok_or_else(missing)?;
        listing.summary.clone()?;
        let record = pdn::read(&self.text[listing.offset..]).next().and_then(Result::ok);
        dam::read(record.ok_or_else(missing)?)
    }
}
