//! The gardens that a player has finished, each by the shortest way that they have found.

use rusqlite::Row;
use serde::{Deserialize, Serialize};
use snake::garden::{GARDENS, Garden};
use snake::options::Speed;
use snake::play::{Mode, Play};
use snake::replay::Replay;

use crate::db::{Db, Error, Named, Result};
use crate::name::Name;
use crate::roster;

/// So many gardens are open and not yet finished, so that a hard one bars nobody.
const OPEN_AT_ONCE: usize = 2;

/// A way through a garden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// The garden's number.
    pub garden: usize,
    /// The speed at which it was played.
    pub speed: Speed,
    /// The snake's heading at each step, as `URDL`.
    pub headings: String,
}

impl Finish {
    /// It as a replay. A garden has no seed.
    pub fn replay(&self) -> Replay {
        Replay {
            mode: Mode::Garden(self.garden, self.speed),
            seed: 0,
            headings: vec![self.headings.clone()],
        }
    }

    /// The stars that it has earned, if its steps do lead through the gate.
    pub(crate) fn proved_stars(&self) -> Option<u32> {
        let Play::Garden(walk) = self.replay().play()? else { return None };
        walk.stars()
    }

    fn stars(&self) -> u32 {
        Garden::numbered(self.garden).map_or(0, |garden| garden.stars(self.headings.len() as u64))
    }
}

/// A player's best way through each garden that they have finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gardens(pub(crate) Vec<Finish>);

impl Gardens {
    /// The best way through one.
    pub fn best(&self, garden: usize) -> Option<&Finish> {
        self.0.iter().find(|finish| finish.garden == garden)
    }

    /// Its stars, or 0.
    pub fn stars(&self, garden: usize) -> u32 {
        self.best(garden).map_or(0, Finish::stars)
    }

    /// Those of all together.
    pub fn all_stars(&self) -> u32 {
        self.0.iter().map(Finish::stars).sum()
    }

    /// Whether one may be played.
    pub fn is_open(&self, garden: usize) -> bool {
        self.best(garden).is_some() || self.ahead().any(|own| own == garden)
    }

    /// The one to play next: the furthest that is open and not finished, without passing over another.
    pub fn next(&self) -> usize {
        let furthest = self.0.iter().map(|finish| finish.garden).max().unwrap_or(0);
        self.ahead().find(|&garden| garden > furthest).or(self.ahead().next()).unwrap_or(GARDENS)
    }

    /// Takes a way in, unless there is one as short.
    pub fn enter(&mut self, finish: &Finish) {
        if self.best(finish.garden).is_none_or(|best| finish.headings.len() < best.headings.len()) {
            self.0.retain(|own| own.garden != finish.garden);
            self.0.push(finish.clone());
        }
    }

    fn ahead(&self) -> impl Iterator<Item = usize> {
        (1..=GARDENS).filter(|&garden| self.best(garden).is_none()).take(OPEN_AT_ONCE)
    }
}

/// Keeps a player's way through a garden, unless they have one as short.
pub fn add(db: &Db<'_>, player: &Name, finish: &Finish) -> Result<()> {
    let keep = "INSERT INTO snake_gardens VALUES (?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET speed = excluded.speed, headings = excluded.headings
                WHERE length(excluded.headings) < length(headings)";
    let player = roster::find_or_add(db, player)?;
    db.run(keep, (player, finish.garden as u32, Named(finish.speed), &finish.headings)).map(drop)
}

/// A player's gardens.
pub fn of(db: &Db<'_>, player: &Name) -> Result<Gardens> {
    let query = format!("SELECT {COLUMNS} FROM snake_gardens WHERE player = ? ORDER BY garden");
    let finishes = db.rows(&query, [roster::find(db, player)?], read)?;
    let are_sound = finishes.iter().all(|finish| finish.proved_stars().is_some());
    if are_sound { Ok(Gardens(finishes)) } else { Err(Error::Damaged) }
}

/// Deletes the ways that lead through no gate.
pub(crate) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("snake_gardens", COLUMNS, |row| read(row).ok()?.proved_stars())
}

const COLUMNS: &str = "garden, speed, headings";

fn read(row: &Row<'_>) -> rusqlite::Result<Finish> {
    let (garden, Named(speed), headings): (u32, _, _) = row.try_into()?;
    Ok(Finish { garden: garden as usize, speed, headings })
}
