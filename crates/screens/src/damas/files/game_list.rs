//! A file's games, listed so that one can be chosen.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use draughts::pdn::{self, Decoded, Remark, Tags};
use draughts::{Outcome, Position, Side};
use draughts_play::{Fault, Saved};
use draughts_study::collection::{Collection, MOST_GAMES, Unread};
use draughts_study::explorer::Continuation;
use draughts_study::search::{Filter, Index};
use messages::{Text, inline, text};
use phrases::ToText;

use super::paths;
use crate::damas::play::move_list;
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
}

impl Listing {
    fn of(game: &Result<Saved, Fault>) -> Self {
        match game {
            Ok(Saved { record, .. }) => {
                let moves = move_list::numbered_moves(record.start().turn(), record.plies());
                Self::new(record.tags(), Ok((moves, record.outcome())))
            }
            Err(fault) => Self::new(fault.tags(), Err(fault.to_text())),
        }
    }

    fn new(tags: &Tags, summary: Result<(usize, Option<Outcome>), Text>) -> Self {
        let event = [tags.get("Event"), tags.get("Date")].into_iter().flatten();
        let event = event.map(inline).collect::<Vec<_>>().join(" · ");
        let players = [Side::Black, Side::White].map(|side| tags.player(side));
        if players == [None, None] {
            return Self { title: event, occasion: String::new(), summary };
        }
        let title = players.map(|name| inline(name.unwrap_or("?"))).join(" – ");
        Self { title, occasion: event, summary }
    }

    /// Its event and date.
    pub fn event(&self) -> &str {
        if self.occasion.is_empty() { &self.title } else { &self.occasion }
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

/// Where a list's games are.
#[derive(Debug)]
enum Source {
    /// All in one file.
    File(PathBuf, Collection),
    /// Each in a file of its own, as the finished games are.
    Files(Vec<PathBuf>, Index),
}

/// Some games and a row for each. There is at least one.
#[derive(Debug)]
pub struct GameList {
    source: Source,
    /// The rows, in the games' order.
    pub listings: Vec<Listing>,
}

impl GameList {
    /// Reads and checks a whole file. There is no list if the job is stopped first.
    pub(in crate::damas) fn read(path: PathBuf, monitor: &Monitor) -> Result<Option<Self>, Text> {
        let file = paths::shown_name(&path);
        let (text, flaw) = read_text(&path)?;
        let mut listings = Vec::new();
        let read = Collection::read(text, |game| {
            listings.push(Listing::of(game));
            if monitor.is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let mut collection = match read {
            Ok(collection) => collection,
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
        Ok(Some(Self { source: Source::File(path, collection), listings }))
    }

    /// Lists files that hold one game each. A file that cannot be read has a row that says why.
    pub(in crate::damas) fn of_single_games(files: Vec<PathBuf>) -> Self {
        let mut index = Index::default();
        let mut listings = Vec::new();
        for file in &files {
            match read_single_game(file) {
                Ok(game) => {
                    index.add(&game);
                    listings.push(Listing::of(&game));
                }
                Err(why) => {
                    index.add_bad(&Tags::default());
                    listings.push(Listing::new(&Tags::default(), Err(why)));
                }
            }
        }
        Self { source: Source::Files(files, index), listings }
    }

    /// The places of the games that a query and a filter find.
    pub fn search(&self, query: &str, filter: Filter) -> Vec<usize> {
        match &self.source {
            Source::File(_, collection) => collection.index.search(query, filter),
            Source::Files(_, index) => index.search(query, filter),
        }
    }

    /// The file that has all the games, if one does.
    pub(in crate::damas) fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::File(path, _) => Some(path),
            Source::Files(..) => None,
        }
    }

    /// Its name, for messages.
    pub(in crate::damas) fn name(&self) -> String {
        self.path().map(paths::shown_name).unwrap_or_default()
    }

    /// The file that a game has to itself, if it has one.
    pub(in crate::damas) fn own_file(&self, place: usize) -> Option<&PathBuf> {
        match &self.source {
            Source::File(..) => None,
            Source::Files(files, _) => files.get(place),
        }
    }

    /// What was passed over or corrected in reading the file.
    pub(in crate::damas) fn remarks(&self) -> &[Remark] {
        match &self.source {
            Source::File(_, collection) => &collection.remarks,
            Source::Files(..) => &[],
        }
    }

    /// The moves that the file's games played in a position.
    pub(in crate::damas) fn continuations(&self, position: &Position) -> Vec<Continuation> {
        match &self.source {
            Source::File(_, collection) => collection.explorer.continuations(position),
            Source::Files(..) => Vec::new(),
        }
    }

    /// One game, or why it cannot be opened.
    pub(in crate::damas) fn game(&self, place: usize) -> Result<Saved, Text> {
        let game = match &self.source {
            Source::File(_, collection) => collection.game(place),
            Source::Files(files, _) => files.get(place).map(read_single_game).transpose()?,
        };
        let game = game.ok_or_else(|| text!("pdn-no-games", file = self.name()))?;
        game.map_err(|fault| fault.to_text())
    }
}

/// A file's text, and what did not decode cleanly.
fn read_text(path: &Path) -> Result<(String, Option<Remark>), Text> {
    let bytes = store::read(path).map_err(|error| {
        text!("cannot-read", file = paths::shown_name(path), cause = error.to_text())
    })?;
    let decoded = Decoded::new(&bytes);
    Ok((decoded.text.into_owned(), decoded.flaw))
}

fn read_single_game(file: impl AsRef<Path>) -> Result<Result<Saved, Fault>, Text> {
    let file = file.as_ref();
    let (text, _) = read_text(file)?;
    let game = pdn::read(&text).next().map(draughts_play::check);
    game.ok_or_else(|| text!("pdn-no-games", file = paths::shown_name(file)))
}
