//! The matches of Snake that a player has finished.

use rusqlite::Row;
use serde::{Deserialize, Serialize};
use snake::duel::Match;
use snake::play::{Mode, Play};
use snake::replay::Replay;

use super::played::Steps;
use crate::date;
use crate::db::{Db, Error, Result};
use crate::key::Key;
use crate::name::Name;
use crate::roster;

/// A finished match, as one of its players has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    key: Key,
    played_at: i64,
    /// The player's seat.
    pub seat: usize,
    /// What the player in each seat was called. A computer or a guest has no name.
    pub names: Vec<Option<Name>>,
    /// How many rounds each seat won.
    pub wins: Vec<u32>,
    mode: Mode,
    steps: Steps,
}

impl Duel {
    /// A match that has just ended, as its first seat has it.
    pub fn new(replay: &Replay, names: &[Option<Name>], wins: &[u32]) -> Self {
        Self {
            key: Key::random(),
            played_at: date::now(),
            seat: 0,
            names: names.to_vec(),
            wins: wins.to_vec(),
            mode: replay.mode,
            steps: Steps::of(replay),
        }
    }

    /// The same match as another seat has it.
    pub fn for_seat(&self, seat: usize) -> Self {
        Self { seat, ..self.clone() }
    }

    /// Its replay.
    pub fn replay(&self) -> Option<Replay> {
        self.steps.replay(self.mode)
    }

    /// Whether the player won it.
    pub fn is_won(&self) -> bool {
        self.wins.get(self.seat) == Some(&Match::ROUNDS_TO_WIN)
    }

    /// Whether its replay plays out to its tally.
    pub(crate) fn is_possible(&self) -> bool {
        let Some(Play::Duel(duel)) = self.replay().and_then(|replay| replay.play()) else {
            return false;
        };
        duel.winner().is_some()
            && duel.wins() == self.wins
            && self.names.len() == self.wins.len()
            && self.seat < self.names.len()
    }
}

/// Keeps a player's match, unless it is kept already.
pub fn add(db: &Db<'_>, player: &Name, duel: &Duel) -> Result<()> {
    let text = serde_json::to_string(duel).map_err(|error| Error::Refused(error.to_string()))?;
    let row = (roster::find_or_add(db, player)?, &duel.key, duel.played_at, duel.is_won(), text);
    db.run("INSERT INTO snake_duels VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row).map(drop)
}

/// At most so many of a player's matches, the latest first.
pub fn latest(db: &Db<'_>, player: &Name, most: u32) -> Result<Vec<Duel>> {
    let query =
        "SELECT duel FROM snake_duels WHERE player = ? ORDER BY played_at DESC, rowid DESC LIMIT ?";
    let duels = db.rows(query, (roster::find(db, player)?, most), |row| Ok(read(row)))?;
    duels.into_iter().collect::<Option<_>>().ok_or(Error::Damaged)
}

/// How many matches a player has won, and how many they have finished.
pub fn tally(db: &Db<'_>, player: &Name) -> Result<(usize, usize)> {
    let query = "SELECT has_won FROM snake_duels WHERE player = ?";
    let results: Vec<bool> = db.column(query, [roster::find(db, player)?])?;
    Ok((results.iter().filter(|&&has_won| has_won).count(), results.len()))
}

/// Deletes the matches that cannot have been played.
pub(crate) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("snake_duels", "duel", read)
}

fn read(row: &Row<'_>) -> Option<Duel> {
    serde_json::from_str(&row.get::<_, String>(0).ok()?).ok().filter(Duel::is_possible)
}
