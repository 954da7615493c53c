//! The exercises that each player has solved.

use std::collections::BTreeSet;

use draughts::Position;
use draughts_study::lessons::LESSONS;
use draughts_study::puzzles;
use serde::{Deserialize, Serialize};

use crate::db::{Db, Error, Result};
use crate::name::Name;
use crate::roster;

/// The FEN of each solved puzzle or problem, and the id of each finished lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved(pub BTreeSet<String>);

impl Solved {
    /// Whether it has an exercise.
    pub fn has(&self, id: &str) -> bool {
        self.0.contains(id)
    }

    /// How many of Recreo's own puzzles it has.
    pub fn puzzles(&self) -> usize {
        puzzles::TABLE
            .lines()
            .filter_map(|row| row.split('\t').next())
            .filter(|fen| self.has(fen))
            .count()
    }

    /// How many lessons it has.
    pub fn lessons(&self) -> usize {
        LESSONS.iter().filter(|lesson| self.has(lesson.id)).count()
    }
}

/// What a player has solved.
pub fn of(db: &Db<'_>, player: &Name) -> Result<Solved> {
    let query = "SELECT exercise FROM solved WHERE player = ?";
    let ids: Vec<String> = db.column(query, [roster::find(db, player)?])?;
    if !ids.iter().all(|id| is_exercise(id)) {
        return Err(Error::Damaged);
    }
    Ok(Solved(ids.into_iter().collect()))
}

/// Notes that a player has solved an exercise.
pub fn add(db: &Db<'_>, player: &Name, id: &str) -> Result<()> {
    let player = roster::find_or_add(db, player)?;
    db.run("INSERT OR IGNORE INTO solved VALUES (?, ?)", (player, id)).map(drop)
}

/// Whether an exercise can have this id.
pub(crate) fn is_exercise(id: &str) -> bool {
    let is_fen = id.parse().is_ok_and(|position: Position| position.to_string() == id);
    is_fen || LESSONS.iter().any(|lesson| lesson.id == id)
}

pub(super) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("solved", "exercise", |row| {
        row.get::<_, String>(0).ok().filter(|id| is_exercise(id))
    })
}
