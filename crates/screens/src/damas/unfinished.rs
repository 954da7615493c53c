//! The game in progress is kept after every move, and offered again at every start until it ends
//! or is discarded.

use draughts::pdn;
use draughts_play::Extras;
use serde::{Deserialize, Serialize};
use store::{Claim, Document, Kept, Place, Store, Trouble};

use super::table::{Backing, Table};
use super::{Damas, dam};

/// A game as it was left.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Left {
    /// How many of its steps were on the board; the rest had been undone.
    steps: usize,
    /// Whether the player has also saved it in a file.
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

    fn drop_impossible(&mut self) {
        self.games.retain(|left| left.table().is_some());
    }
}

impl Left {
    fn of(table: &Table) -> Self {
        Self {
            steps: table.game.cursor(),
            saved: table.backing == Backing::Saved,
            window: None,
            game: dam::record(table).to_string(),
        }
    }

    /// The game on its board, unless it is damaged.
    fn table(&self) -> Option<Table> {
        let mut games = pdn::read(&self.game);
        let mut table = dam::read(draughts_play::check(games.next()?).ok()?);
        for _ in 0..self.steps {
            table.game.redo()?;
        }
        let is_whole = games.next().is_none() && self.game.trim_end().ends_with('*');
        let backing = if self.saved { Backing::Saved } else { Backing::Unsaved };
        is_whole.then_some(Table { replay_end: None, has_ended: false, backing, ..table })
    }

    /// Whether the two differ in more than their clocks.
    fn has_moved_on_from(&self, other: &Self) -> bool {
        (self.steps, self.saved) != (other.steps, other.saved)
            || Extras::untimed(&self.game).ne(Extras::untimed(&other.game))
    }

    /// Whether it was saved and closed, and the other is the same game, opened from that file.
    fn is_replaced_by(&self, other: &Self) -> bool {
        let id = Extras::id_line(&self.game);
        self.saved && self.window.is_none() && id.is_some() && id == Extras::id_line(&other.game)
    }
}

/// Keeps one window's game. It replaces only what it wrote itself or took up, so windows never
/// lose each other's games.
pub(super) struct Keeper {
    store: Store,
    claim: Option<Claim>,
    file: Kept<Unfinished>,
    own: Option<Left>,
    /// The games that wait for an empty board, the latest first.
    waiting: Vec<(Left, Table)>,
    /// Which of them is on offer.
    chosen: usize,
}

impl Keeper {
    pub fn new(store: &Store) -> Self {
        let mut keeper = Self {
            store: store.clone(),
            claim: None,
            file: store.open(),
            own: None,
            waiting: Vec::new(),
            chosen: 0,
        };
        keeper.list_waiting();
        keeper
    }

    /// Every game that was left unfinished, the latest first.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = &Table> {
        self.waiting.iter().map(|(_, table)| table)
    }

    /// The place among them of the one on offer.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Offers the one at this place.
    pub fn choose(&mut self, place: usize) {
        self.chosen = place;
    }

    /// The game on offer.
    pub fn offered(&self) -> Option<&Table> {
        self.waiting().nth(self.chosen)
    }

    /// Throws away the game on offer, and offers the latest of the others.
    pub fn discard(&mut self) {
        let offered = self.waiting.get(self.chosen).map(|(left, _)| left.clone());
        if let Some(left) = offered.filter(|left| self.is_free(left)) {
            self.file.change(move |file| file.games.retain(|other| *other != left));
        }
        self.list_waiting();
    }

    /// Hands over the game on offer, which is this window's from now on.
    fn take_offered(&mut self) -> Option<Table> {
        let (left, table) = self.waiting.get(self.chosen)?.clone();
        // If another window has taken it up since it was offered, each goes on with its own.
        self.own = Some(left).filter(|left| self.is_free(left));
        self.keep_playing(Left::of(&table));
        Some(table)
    }

    /// Brings the file into line with the board.
    pub fn keep(&mut self, table: Option<&Table>) {
        let now = table.filter(|table| table.is_unfinished()).map(Left::of);
        match (now, &self.own) {
            (None, None) => {}
            (None, Some(_)) => self.replace_own(None),
            (Some(now), Some(own)) if !now.has_moved_on_from(own) => {}
            (Some(now), _) => self.keep_playing(now),
        }
    }

    /// The window closes. A game still in progress has been saved, and waits here too.
    pub fn leave(&mut self, table: Option<&Table>) {
        let left = table.filter(|table| table.is_unfinished()).map(Left::of);
        if left.is_some() || self.own.is_some() {
            self.replace_own(left);
        }
        self.own = None;
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.file.take_trouble()
    }

    /// Keeps a game under this window's claim.
    fn keep_playing(&mut self, left: Left) {
        if self.claim.is_none() {
            // With the number of a window that was killed, this one would hide the game it left.
            self.file.refresh();
            let is_named = |number| self.file.games.iter().any(|left| left.window == Some(number));
            self.claim = self.store.claim(is_named);
        }
        let window = self.claim.as_ref().map(|claim| claim.number);
        self.replace_own(Some(Left { window, ..left }));
    }

    fn replace_own(&mut self, now: Option<Left>) {
        let old = std::mem::replace(&mut self.own, now.clone());
        self.file.change(move |file| {
            let is_replaced =
                |left: &Left| now.as_ref().is_some_and(|now| left.is_replaced_by(now));
            file.games.retain(|left| Some(left) != old.as_ref() && !is_replaced(left));
            file.games.extend(now.clone());
        });
        // The waiting games show only on an empty board.
        if self.own.is_none() {
            self.list_waiting();
        }
    }

    /// Whether no other window may be playing a game.
    fn is_free(&self, left: &Left) -> bool {
        let own = self.claim.as_ref().map(|claim| claim.number);
        left.window.is_none_or(|window| Some(window) == own || !self.store.is_claimed(window))
    }

    fn list_waiting(&mut self) {
        let free = self.file.games.iter().rev().filter(|left| self.is_free(left));
        self.waiting = free.filter_map(|left| Some((left.clone(), left.table()?))).collect();
        self.chosen = 0;
    }
}

impl Damas {
    /// Puts the game on offer back on the board.
    pub(super) fn resume(&mut self) {
        if let Some(table) = self.keeper.take_offered() {
            self.seat(Some(table));
        }
    }
}
