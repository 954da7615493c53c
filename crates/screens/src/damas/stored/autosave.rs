//! The game in progress is kept after every move, and offered again at every start until it ends
//! or is discarded.

use draughts::pdn;
use draughts_play::{Extras, Table};
use serde::{Deserialize, Serialize};
use store::{Claim, Document, Kept, Place, Store, Trouble};

/// A game as the file holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedGame {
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
struct SavedGames {
    games: Vec<SavedGame>,
}

impl Document for SavedGames {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "damas-unfinished.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.games.retain(|saved| saved.table().is_some());
    }
}

impl SavedGame {
    fn new((table, saved): (&Table, bool)) -> Self {
        Self { steps: table.game.cursor(), saved, window: None, game: table.record().to_string() }
    }

    /// The game on its board, unless it is damaged.
    fn table(&self) -> Option<Table> {
        let mut games = pdn::read(&self.game);
        let mut table = Table::from_saved(draughts_play::check(games.next()?).ok()?);
        for _ in 0..self.steps {
            table.game.redo()?;
        }
        let is_whole = games.next().is_none() && self.game.trim_end().ends_with('*');
        is_whole.then_some(Table { has_ended: false, ..table })
    }

    /// Whether the two differ in more than their clocks.
    fn has_moved_on_from(&self, other: &Self) -> bool {
        self.steps != other.steps
            || self.saved != other.saved
            || Extras::untimed(&self.game).ne(Extras::untimed(&other.game))
    }

    /// Whether it was saved and closed, and the other is the same game, opened from that file.
    fn is_replaced_by(&self, other: &Self) -> bool {
        let id = Extras::id_line(&self.game);
        self.saved && self.window.is_none() && id.is_some() && id == Extras::id_line(&other.game)
    }
}

/// A game that waits to be resumed.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub table: Table,
    /// Whether the player has also saved it in a file.
    pub is_saved: bool,
    source: SavedGame,
}

/// Keeps one window's game. It replaces only what it wrote itself or took up, so windows never
/// lose each other's games.
pub struct Autosave {
    store: Store,
    claim: Option<Claim>,
    file: Kept<SavedGames>,
    /// This window's game, as it is in the file.
    own: Option<SavedGame>,
}

impl Autosave {
    /// Reads the file.
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), claim: None, file: store.open(), own: None }
    }

    /// The games that no window is playing, the latest first.
    pub fn waiting(&self) -> Vec<Unfinished> {
        let read = |saved: &SavedGame| {
            Some(Unfinished { table: saved.table()?, is_saved: saved.saved, source: saved.clone() })
        };
        self.file.games.iter().rev().filter(|saved| self.is_free(saved)).filter_map(read).collect()
    }

    /// Throws a waiting game away, unless another window has taken it up.
    pub fn discard(&mut self, game: &Unfinished) {
        let unwanted = game.source.clone();
        if self.is_free(&unwanted) {
            self.file.change(move |file| file.games.retain(|saved| *saved != unwanted));
        }
    }

    /// Makes a waiting game this window's.
    pub fn take_up(&mut self, game: &Unfinished) {
        // If another window has taken it up since it was offered, each goes on with its own.
        self.own = Some(game.source.clone()).filter(|saved| self.is_free(saved));
        self.keep_claimed(SavedGame::new((&game.table, game.is_saved)));
    }

    /// Brings the file into line with the window's unfinished game, and whether that is saved.
    pub fn keep(&mut self, game: Option<(&Table, bool)>) {
        match (game.map(SavedGame::new), &self.own) {
            (None, None) => {}
            (None, Some(_)) => self.replace_own(None),
            (Some(latest), Some(own)) if !latest.has_moved_on_from(own) => {}
            (Some(latest), _) => self.keep_claimed(latest),
        }
    }

    /// The same for the last time, as the window closes. The game is left for any window to offer.
    pub fn close(&mut self, game: Option<(&Table, bool)>) {
        if game.is_some() || self.own.is_some() {
            self.replace_own(game.map(SavedGame::new));
        }
        self.own = None;
    }

    /// What has gone wrong with the file, once.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.file.take_trouble()
    }

    /// Keeps a game under this window's claim.
    fn keep_claimed(&mut self, game: SavedGame) {
        if self.claim.is_none() {
            // With the number of a window that was killed, this one would hide the game it left.
            self.file.refresh();
            let is_used = |number| self.file.games.iter().any(|saved| saved.window == Some(number));
            self.claim = self.store.claim(is_used);
        }
        let window = self.claim.as_ref().map(|claim| claim.number);
        self.replace_own(Some(SavedGame { window, ..game }));
    }

    fn replace_own(&mut self, new: Option<SavedGame>) {
        let old = std::mem::replace(&mut self.own, new.clone());
        self.file.change(move |file| {
            file.games.retain(|saved| Some(saved) != old.as_ref());
            if let Some(new) = &new {
                file.games.retain(|saved| !saved.is_replaced_by(new));
                file.games.push(new.clone());
            }
        });
    }

    /// Whether no other window may be playing a game.
    fn is_free(&self, saved: &SavedGame) -> bool {
        let own = self.claim.as_ref().map(|claim| claim.number);
        saved.window.is_none_or(|window| Some(window) == own || !self.store.is_claimed(window))
    }
}
