//! A file's games, listed so that one can be chosen.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use draughts::pdn::{self, Decoded, Remark, Tags};
use draughts::{Outcome, Side};
use draughts_play::{Fault, Saved};
use draughts_study::explorer::Explorer;
use messages::{Text, inline, text};
use phrases::ToText;

use super::{move_list, paths, words};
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
    /// How many numbered moves it has and its result, or why it cannot be opened.
    pub summary: Result<(usize, Option<Outcome>), Text>,
    offset: usize,
    /// The title, occasion and result as searches see them.
    searchable: String,
}

/// Which games a search keeps, by how they ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// Every game.
    All,
    /// Those that this side won.
    WonBy(Side),
    /// The draws.
    Drawn,
    /// Those that cannot be opened.
    Bad,
}

impl Filter {
    /// Every filter, with its name.
    pub fn all() -> [(Self, Text); 5] {
        [
            (Self::All, text!("filter-all")),
            (Self::WonBy(Side::Black), text!("filter-black")),
            (Self::Drawn, text!("result-draw")),
            (Self::WonBy(Side::White), text!("filter-white")),
            (Self::Bad, text!("filter-bad")),
        ]
    }

    fn keeps(self, listing: &Listing) -> bool {
        match (self, &listing.summary) {
            (Self::WonBy(side), Ok((_, Some(Outcome::Win(winner, _))))) => side == *winner,
            (Self::All, _)
            | (Self::Drawn, Ok((_, Some(Outcome::Draw(_)))))
            | (Self::Bad, Err(_)) => true,
            _ => false,
        }
    }
}

/// The text of a file and a listing for each of its games, of which there is at least one.
#[derive(Debug)]
pub struct Collection {
    pub(super) path: PathBuf,
    text: String,
    /// The file of each game, if they come from one each.
    pub(super) files: Vec<PathBuf>,
    pub(super) explorer: Explorer,
    /// What was passed over or corrected in reading the file.
    pub(super) remarks: Vec<Remark>,
    /// The games, in the file's order.
    pub listings: Vec<Listing>,
}

impl Listing {
    fn of(game: &Result<Saved, Fault>, offset: usize) -> Self {
        match game {
            Ok(Saved { record, .. }) => {
                let moves = move_list::numbered_moves(record.start().turn(), record.plies());
                Self::new(record.tags(), offset, Ok((moves, record.outcome())))
            }
            Err(fault) => Self::new(fault.tags(), offset, Err(fault.to_text())),
        }
    }

    fn new(tags: &Tags, offset: usize, summary: Result<(usize, Option<Outcome>), Text>) -> Self {
        let event = [tags.get("Event"), tags.get("Date")].into_iter().flatten();
        let event = event.map(inline).collect::<Vec<_>>().join(" · ");
        let players = [Side::Black, Side::White].map(|side| tags.player(side).map(inline));
        let (title, occasion) = match players {
            [None, None] => (event, String::new()),
            players => (players.map(|name| name.unwrap_or("?".into())).join(" – "), event),
        };
        let result = match summary {
            Ok((_, Some(Outcome::Win(Side::Black, _)))) => "1-0",
            Ok((_, Some(Outcome::Win(Side::White, _)))) => "0-1",
            Ok((_, Some(Outcome::Draw(_)))) => "1/2-1/2",
            _ => "",
        };
        let searchable = plain(&format!("{title} {occasion} {result}"));
        Self { title, occasion, summary, offset, searchable }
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

impl Collection {
    /// Reads and checks a whole file, unless `stop` is raised first.
    pub(super) fn read(path: &Path, stop: &AtomicBool) -> Result<Option<Self>, Text> {
        let file = paths::shown_name(path);
        let (text, flaw) = read_text(path)?;
        let mut listings = Vec::new();
        let mut explorer = Explorer::default();
        let mut games = pdn::read(&text);
        let mut offset = 0;
        while let Some(game) = games.next() {
            if stop.load(Relaxed) {
                return Ok(None);
            }
            if listings.len() == MOST_GAMES {
                return Err(text!("pdn-too-many-games", file = file, limit = MOST_GAMES));
            }
            let game = draughts_play::check(game);
            if let Ok(saved) = &game {
                explorer.add(&saved.record);
            }
            listings.push(Listing::of(&game, offset));
            offset = games.offset();
        }
        let remarks: Vec<_> = flaw.into_iter().chain(games.remarks()).collect();
        if listings.is_empty() {
            let unreadable = remarks.iter().find(|it| matches!(it, Remark::Unreadable { .. }));
            return Err(
                unreadable.map_or_else(|| text!("pdn-no-games", file = file), Remark::to_text)
            );
        }
        let path = path.to_owned();
        Ok(Some(Self { path, text, files: Vec::new(), explorer, remarks, listings }))
    }

    /// Lists files that hold one game each. A file that cannot be read has a row that says why.
    pub(super) fn of_single_games(files: Vec<PathBuf>) -> Self {
        let listing =
            |file: &PathBuf| match read_text(file).and_then(|(text, _)| first_game(&text, file)) {
                Ok(game) => Listing::of(&game, 0),
                Err(why) => Listing::new(&Tags::default(), 0, Err(why)),
            };
        let listings = files.iter().map(listing).collect();
        Self {
            path: PathBuf::new(),
            text: String::new(),
            files,
            explorer: Explorer::default(),
            remarks: Vec::new(),
            listings,
        }
    }

    /// The places of the games that mention every word of a query, whatever the case or accents.
    /// A number also finds the game that has it.
    pub fn search(&self, query: &str, filter: Filter) -> Vec<usize> {
        let query = plain(query);
        let numbered = query.trim().parse::<usize>().ok();
        let matches = |&index: &usize| {
            numbered == Some(index + 1)
                || query
                    .split_whitespace()
                    .all(|word| self.listings[index].searchable.contains(word))
        };
        (0..self.listings.len())
            .filter(|&index| filter.keeps(&self.listings[index]))
            .filter(matches)
            .collect()
    }

    /// One game, or why it cannot be opened.
    pub(super) fn game(&self, index: usize) -> Result<Saved, Text> {
        let missing = || text!("pdn-no-games", file = self.path.as_path());
        let listing = self.listings.get(index).ok_or_else(missing)?;
        let game = match self.files.get(index) {
            Some(file) => first_game(&read_text(file)?.0, file)?,
            None => first_game(&self.text[listing.offset..], &self.path)?,
        };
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

fn first_game(text: &str, file: &Path) -> Result<Result<Saved, Fault>, Text> {
    let game = pdn::read(text).next();
    game.map(draughts_play::check)
        .ok_or_else(|| text!("pdn-no-games", file = paths::shown_name(file)))
}
