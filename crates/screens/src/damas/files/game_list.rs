//! A file's games, listed so that one can be chosen.

use std::path::{Path, PathBuf};

use draughts::pdn::{Decoded, Remark, Tags};
use draughts::{Outcome, Position, Side};
use draughts_play::{Fault, Saved};
use draughts_study::collection::{Collection, MOST_GAMES, Unread};
use draughts_study::explorer::Continuation;
use draughts_study::search::Filter;
use messages::{Text, inline, text};
use phrases::ToText;
use players::damas::solved::Solved;

use crate::damas::stored::preferences::Preferences;
use crate::damas::words;
use crate::shell::Monitor;

/// The row of one game.
#[derive(Debug)]
pub struct Listing {
    /// Who played, or else what the game is.
    pub title: String,
    /// The event and date, where the title leaves them out.
    pub occasion: String,
    /// How many numbered moves it has and its result, or why it cannot be opened.
    pub summary: Result<(usize, Option<Outcome>), Text>,
    /// The name of its opening.
    pub opening: Option<&'static str>,
    /// The position that it starts from, unless it cannot be opened.
    start: Option<Position>,
}

impl Listing {
    fn of(game: &Result<Saved, Fault>, opening: Option<&'static str>) -> Self {
        match game {
            Ok(Saved { record, .. }) => {
                let moves = draughts_play::numbered_moves(record.start().turn(), record.plies());
                let listing = Self::new(record.tags(), Ok((moves, record.outcome())));
                Self { opening, start: Some(record.start()), ..listing }
            }
            Err(fault) => Self::new(fault.tags(), Err(fault.to_text())),
        }
    }

    fn new(tags: &Tags, summary: Result<(usize, Option<Outcome>), Text>) -> Self {
        let event = [tags.get("Event"), tags.get("Date")].into_iter().flatten();
        let event = event.map(inline).collect::<Vec<_>>().join(" · ");
        let players = [Side::Black, Side::White].map(|side| tags.player(side));
        if players == [None, None] {
            return Self {
                title: event,
                occasion: String::new(),
                summary,
                opening: None,
                start: None,
            };
        }
        let title = players.map(|name| inline(name.unwrap_or("?"))).join(" – ");
        Self { title, occasion: event, summary, opening: None, start: None }
    }

    /// Its event and date.
    pub fn event(&self) -> &str {
        if self.occasion.is_empty() { &self.title } else { &self.occasion }
    }

    /// Whether it has been solved as a problem.
    pub(in crate::damas) fn is_among(&self, solved: &Solved) -> bool {
        self.start.is_some_and(|start| solved.has(&start.to_string()))
    }

    /// Its length and result, or its fault.
    pub fn description(&self) -> Text {
        match &self.summary {
            Ok((moves, outcome)) => {
                text!("listing", moves = *moves, result = words::result(*outcome))
            }
            Err(fault) => fault.clone(),
        }
    }
}

/// A file's games and a row for each. There is at least one.
#[derive(Debug)]
pub struct GameList {
    pub(super) path: PathBuf,
    collection: Collection,
    /// The rows, in the games' order.
    pub listings: Vec<Listing>,
}

impl GameList {
    /// Reads and checks a whole file. There is no list if the job is stopped first.
    pub(in crate::damas) fn read(path: PathBuf, monitor: &Monitor) -> Result<Option<Self>, Text> {
        let file = store::shown_name(&path);
        let (text, flaw) = read_text(&path)?;
        let read = Collection::read(text, |game: &_, opening| {
            monitor.is_wanted().then(|| Listing::of(game, opening))
        });
        let (mut collection, listings) = match read {
            Ok(read) => read,
            Err(Unread::Stopped) => return Ok(None),
            Err(Unread::TooManyGames) => {
                return Err(text!("pdn-too-many-games", file = file, limit = MOST_GAMES));
            }
        };
        collection.remarks.splice(..0, flaw);
        if listings.is_empty() {
            let mut remarks = collection.remarks.iter();
            return Err(match remarks.find(|remark| matches!(remark, Remark::Unreadable { .. })) {
                Some(unreadable) => unreadable.to_text(),
                None => text!("pdn-no-games", file = file),
            });
        }
        Ok(Some(Self { path, collection, listings }))
    }

    /// The places of the games that a query and a filter find.
    pub fn search(&self, query: &str, filter: Filter) -> Vec<usize> {
        self.collection.search(query, filter)
    }

    /// The places of the games that go on from a position.
    pub(super) fn going_on_from(&self, position: &Position) -> Vec<usize> {
        self.collection.explorer.going_on_from(position)
    }

    /// Whether it is the file that is remembered as the library.
    pub(super) fn is_the_library_of(&self, preferences: &Preferences) -> bool {
        preferences.library.as_deref().map(Path::new) == Some(&self.path)
    }

    /// The file's name, for messages.
    pub(in crate::damas) fn name(&self) -> String {
        store::shown_name(&self.path)
    }

    /// What was passed over or corrected in reading the file.
    pub(in crate::damas) fn remarks(&self) -> &[Remark] {
        &self.collection.remarks
    }

    /// The moves that the file's games played in a position.
    pub(in crate::damas) fn continuations(&self, position: &Position) -> Vec<Continuation> {
        self.collection.explorer.continuations(position)
    }

    /// One game, or why it cannot be opened.
    pub(in crate::damas) fn game(&self, place: usize) -> Result<Saved, Text> {
        let game =
            self.collection.game(place).ok_or_else(|| text!("pdn-no-games", file = self.name()))?;
        game.map_err(|fault| fault.to_text())
    }
}

/// A file's text, and what did not decode cleanly.
fn read_text(path: &Path) -> Result<(String, Option<Remark>), Text> {
    let bytes = store::read(path).map_err(|error| {
        text!("cannot-read", file = store::shown_name(path), cause = error.to_text())
    })?;
    let decoded = Decoded::new(&bytes);
    Ok((decoded.text.into_owned(), decoded.flaw))
}
