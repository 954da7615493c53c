//! The game in progress is kept after every move, and offered again at the next start.

use draughts::pdn;
use serde::{Deserialize, Serialize};
use store::{Claim, Document, Kept, Place, Store, Trouble};

use super::table::Table;
use super::{Damas, dam};

/// A game as it was left.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Left {
    /// How many of its steps were on the board; the rest had been undone.
    steps: usize,
    /// Whether the player also saved it in a file, so that the next game may take its place.
    saved: bool,
    /// The claim of the window that was playing it. While that stands, no other offers it.
    window: Option<u32>,
    /// The whole game as a `.dam`.
    game: String,
}

/// The games of every window, the latest last.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Unfinished {
    games: Vec<Left>,
}

impl Document for Unfinished {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "damas-unfinished.toml";
    const VERSION: u32 = 1;
}

impl Left {
    fn of(table: &Table) -> Self {
        Self {
            steps: table.game.cursor(),
            saved: false,
            window: None,
            game: dam::record(table, true).to_string(),
        }
    }

    fn table(&self) -> Option<Table> {
        let mut table = dam::read(pdn::read(&self.game).next()?.ok()?).ok()?;
        while table.game.cursor() < self.steps && table.game.redo().is_some() {}
        Some(Table { replaying: false, archived: false, ..table })
    }

    /// Whether the two differ in more than their clocks.
    fn has_moved_on_from(&self, other: &Self) -> bool {
        self.steps != other.steps || dam::untimed(&self.game).ne(dam::untimed(&other.game))
    }
}

/// Keeps one window's game. It replaces only what it wrote itself or took up, so windows never
/// lose each other's games.
pub(super) struct Keeper {
    store: Store,
    claim: Option<Claim>,
    file: Kept<Unfinished>,
    own: Option<Left>,
    offered: Option<(Left, Table)>,
}

impl Keeper {
    pub fn new(store: &Store) -> Self {
        let mut keeper = Self {
            store: store.clone(),
            claim: None,
            file: store.open(),
            own: None,
            offered: None,
        };
        keeper.offer_latest();
        keeper
    }

    /// The latest game that an earlier run left.
    pub fn offered(&self) -> Option<&Table> {
        self.offered.as_ref().map(|(_, table)| table)
    }

    /// Throws away the game on offer, and offers the one before it.
    pub fn discard(&mut self) {
        if let Some((left, _)) = self.offered.take().filter(|(left, _)| self.is_free(left)) {
            self.file.change(move |file| file.games.retain(|other| *other != left));
        }
        self.offer_latest();
    }

    /// Brings the file into line with the board.
    pub fn keep(&mut self, table: Option<&Table>) {
        let now = table.filter(|table| table.is_worth_saving()).map(Left::of);
        match (&now, &self.own) {
            (None, None) => {}
            (Some(now), Some(own)) if !now.has_moved_on_from(own) => {}
            _ => self.replace_own(now),
        }
    }

    /// The window closes. A game still in progress has just been saved, and waits here too.
    pub fn leave(&mut self, table: Option<&Table>) {
        let left = table.filter(|table| table.is_worth_saving()).map(Left::of);
        if left.is_some() || self.own.is_some() {
            self.replace_own(left.map(|left| Left { saved: true, ..left }));
        }
        self.own = None;
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.file.take_trouble()
    }

    fn replace_own(&mut self, now: Option<Left>) {
        if self.claim.is_none() {
            // With the number of a window that was killed, this one would hide the game it left.
            self.file.refresh();
            let is_named = |number| self.file.games.iter().any(|left| left.window == Some(number));
            self.claim = self.store.claim(is_named);
        }
        let window = self.claim.as_ref().map(|claim| claim.number);
        let now = now.map(|left| Left { window: window.filter(|_| !left.saved), ..left });
        let old = std::mem::replace(&mut self.own, now.clone());
        self.file.change(move |file| {
            file.games.retain(|left| Some(left) != old.as_ref() && !(left.saved && now.is_some()));
            file.games.extend(now.clone());
        });
        // What is on offer shows only on an empty board.
        if self.own.is_none() {
            self.offer_latest();
        }
    }

    /// Whether no other window may be playing a game.
    fn is_free(&self, left: &Left) -> bool {
        let own = self.claim.as_ref().map(|claim| claim.number);
        left.window.is_none_or(|window| Some(window) == own || !self.store.is_claimed(window))
    }

    /// A game that cannot be read is passed over, and stays in the file.
    fn offer_latest(&mut self) {
        let mut games = self.file.games.iter().rev().filter(|left| self.is_free(left));
        self.offered = games.find_map(|left| Some((left.clone(), left.table()?)));
    }
}

impl Damas {
    /// Puts the game on offer back on the board.
    pub(super) fn resume(&mut self) {
        if let Some((left, table)) = self.keeper.offered.take() {
            // If another window has taken it up since it was offered, each goes on with its own.
            self.keeper.own = Some(left).filter(|left| self.keeper.is_free(left));
            self.keeper.replace_own(Some(Left::of(&table)));
            self.seat(Some(table));
        }
    }
}
