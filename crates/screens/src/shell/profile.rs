//! A screen's copy of what the database has about its player, so that it never waits for the disk.

use std::ops::{Deref, DerefMut};

use players::roster::{self, Player};
use players::{Avatar, Club, Db, Name};

use super::job::{Job, JobSlot, Report};

/// What one screen needs to know of a player.
pub(crate) trait Holdings: Default + Send + 'static {
    /// Reads it.
    fn read(db: &Db<'_>, player: &Name) -> players::Result<Self>;
}

/// Whom a profile is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Whose {
    /// Whoever was playing when the window opened, or has since given their name in it.
    TheWindows,
    /// Whoever is playing now.
    WhoeverPlays,
}

struct Reading<T> {
    player: Player,
    known: Vec<Player>,
    holdings: T,
}

/// A player and their holdings `T`. A screen changes the copy and the database alike.
pub(crate) struct Profile<T> {
    club: Club,
    whose: Whose,
    latest: Reading<T>,
    /// Whether it should be read again.
    is_stale: bool,
    job: JobSlot<Option<Reading<T>>>,
}

impl<T: Holdings> Profile<T> {
    /// That of whoever is playing. This waits for the disk.
    pub fn load(club: &Club, whose: Whose) -> Self {
        let latest = club.read(|db| read(db, None)).unwrap_or_else(|| Reading {
            player: Player { name: club.first_player().clone(), avatar: Avatar::default() },
            known: Vec::new(),
            holdings: T::default(),
        });
        Self { club: club.clone(), whose, latest, is_stale: false, job: JobSlot::default() }
    }

    /// The database.
    pub fn club(&self) -> &Club {
        &self.club
    }

    /// The player.
    pub fn player(&self) -> &Player {
        &self.latest.player
    }

    /// Their name.
    pub fn name(&self) -> &Name {
        &self.latest.player.name
    }

    /// Every player.
    pub fn known(&self) -> &[Player] {
        &self.latest.known
    }

    /// The player's name to fill a field with. It is blank while nobody has played.
    pub fn name_to_offer(&self) -> String {
        if self.known().is_empty() { String::new() } else { self.name().to_string() }
    }

    /// Changes the database in the player's name.
    pub fn store(
        &mut self,
        change: impl Fn(&Db<'_>, &Name) -> players::Result<()> + Send + 'static,
    ) {
        // A reading that is under way would not have this change, and would undo it in the copy.
        self.is_stale |= self.job.is_running();
        self.job.cancel();
        let player = self.name().clone();
        self.club.change(move |db| change(db, &player));
    }

    /// Makes somebody the player, here and for windows opened later. They are added if they are new.
    pub fn switch_to(&mut self, name: &Name) {
        self.is_stale |= name != self.name();
        self.latest.player = self.meet(name);
        self.store(roster::choose);
    }

    /// Adds a player, unless they are known.
    pub fn introduce(&mut self, name: Name) {
        self.meet(&name);
        self.store(move |db, _| roster::add(db, &name));
    }

    /// Has it read again, since another window may have changed it.
    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// The job that reads it again, if that is due. A screen asks after every event.
    pub fn take_job(&mut self) -> Option<Job> {
        if !std::mem::take(&mut self.is_stale) {
            return None;
        }
        let club = self.club.clone();
        let name = (self.whose == Whose::TheWindows).then(|| self.player().clone());
        Some(self.job.start(move |_| club.read(move |db| read(db, name.as_ref()))))
    }

    /// Takes the result of that job.
    pub fn receive(&mut self, report: &Report) {
        if let Some(reading) = self.job.finish(report).flatten() {
            self.latest = reading;
        }
    }

    /// The known player of a name, who is made known if need be.
    fn meet(&mut self, name: &Name) -> Player {
        let known = &mut self.latest.known;
        known.iter().find(|player| player.name == *name).cloned().unwrap_or_else(|| {
            let newcomer = Player::newcomer(name.clone(), known);
            known.push(newcomer.clone());
            newcomer
        })
    }
}

/// Reads for a player, who may have been renamed since, or else for whoever is playing.
fn read<T: Holdings>(db: &Db<'_>, player: Option<&Player>) -> players::Result<Reading<T>> {
    let player = match player {
        Some(player) => roster::named(db, &player.name)?.unwrap_or_else(|| player.clone()),
        None => roster::current(db)?,
    };
    Ok(Reading { known: roster::all(db)?, holdings: T::read(db, &player.name)?, player })
}

impl<T> Deref for Profile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.latest.holdings
    }
}

impl<T> DerefMut for Profile<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.latest.holdings
    }
}
