//! The game in progress is kept after every move, and offered again at every start until it ends
//! or is discarded.

use draughts_play::Table;
use players::damas::unfinished::{self, Snapshot, Unfinished};
use players::{Club, Db, Key, Name};

use super::holdings::Holdings;
use crate::shell::Profile;

/// An unfinished game, as it is to be stored.
#[derive(Clone)]
pub struct Kept<'a> {
    /// The game.
    pub table: &'a Table,
    /// Whether a file of the player's has all of it.
    pub is_saved: bool,
    /// Its link to another computer, if it has one.
    pub link: Option<String>,
}

/// Keeps one window's game. Each step from one stored form of it to the next is a single change,
/// so a kill neither loses the game nor leaves two of it.
pub struct Autosave {
    club: Club,
    /// This window's game, as it is stored.
    own: Option<Snapshot>,
}

impl Autosave {
    /// With no game.
    pub fn new(club: &Club) -> Self {
        Self { club: club.clone(), own: None }
    }

    /// Makes a waiting game this window's, in place of any other.
    pub fn take_up(&mut self, game: &Unfinished, profile: &mut Profile<Holdings>) {
        // If another window has taken it up since it was offered, each goes on with its own.
        let latest = self.snapshot(Kept {
            table: &game.table,
            is_saved: game.is_saved,
            link: game.link.clone(),
        });
        self.own = Some(latest.clone());
        let offered = game.key.clone();
        profile.waiting.retain(|waiting| waiting.key != offered);
        profile.store(move |db, player| {
            unfinished::forget(db, &offered)?;
            unfinished::keep(db, &latest, player)
        });
    }

    /// Brings the database into line with the window's unfinished game.
    pub fn keep(&mut self, game: Option<Kept<'_>>, profile: &mut Profile<Holdings>) {
        let Some(game) = game else {
            if let Some(own) = self.own.take() {
                profile.store(move |db, _| unfinished::forget(db, &own.key));
            }
            return;
        };
        let table = game.table;
        let latest = self.snapshot(game);
        if self.own.as_ref().is_none_or(|own| latest.has_moved_on_from(own)) {
            profile.waiting.retain(|waiting| !waiting.gives_way_to(table));
            self.own = Some(latest.clone());
            profile.store(move |db, player| unfinished::keep(db, &latest, player));
        }
    }

    /// The same for the last time, as the game leaves the window, so that the clock is kept too.
    pub fn close(&mut self, game: Option<Kept<'_>>, profile: &mut Profile<Holdings>) {
        self.keep(game.clone(), profile);
        if let Some(game) = game {
            let latest = self.snapshot(game);
            profile.store(move |db, player| unfinished::keep(db, &latest, player));
        }
        self.release();
    }

    /// Moves the game to a history, by the change that adds it there.
    pub fn finish(
        &mut self,
        profile: &mut Profile<Holdings>,
        add: impl Fn(&Db<'_>, &Name) -> players::Result<()> + Send + 'static,
    ) {
        let own = self.own.take();
        profile.store(move |db, player| {
            add(db, player)?;
            own.iter().try_for_each(|own| unfinished::forget(db, &own.key))
        });
    }

    /// Leaves the game for any window to offer.
    fn release(&mut self) {
        if let Some(own) = self.own.take() {
            self.club.change(move |db| unfinished::release(db, &own.key));
        }
    }

    fn snapshot(&self, game: Kept<'_>) -> Snapshot {
        let key = self.own.as_ref().map_or_else(Key::random, |own| own.key.clone());
        let mut snapshot = Snapshot::new(key, game.table, game.is_saved);
        snapshot.link = game.link;
        snapshot
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.release();
    }
}
