//! The mistakes that each player has to practise.

use draughts_study::practice::{Drill, KNOWN};
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::db::{Db, Error, Result};
use crate::name::Name;
use crate::roster;

const COLUMNS: &str = "position, played, better, kind, streak, day";

/// A drill as it is written.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Written {
    position: String,
    played: String,
    better: String,
    kind: String,
    streak: u8,
    day: u32,
}

impl Written {
    pub fn of(drill: &Drill) -> Self {
        Self {
            position: drill.position.to_string(),
            played: drill.played.to_string(),
            better: drill.better.to_string(),
            kind: drill.kind.name().to_owned(),
            streak: drill.streak,
            day: drill.day,
        }
    }

    /// The drill, if Recreo can have written it.
    pub fn drill(&self) -> Option<Drill> {
        let drill = Drill::read(&self.position, &self.played, &self.better, &self.kind)?;
        (self.streak <= KNOWN).then_some(Drill { streak: self.streak, day: self.day, ..drill })
    }

    fn in_row(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self> {
        let (position, played, better) = (row.get(0)?, row.get(1)?, row.get(2)?);
        Ok(Self {
            position,
            played,
            better,
            kind: row.get(3)?,
            streak: row.get(4)?,
            day: row.get(5)?,
        })
    }
}

/// A player's drills, the oldest first.
pub fn of(db: &Db<'_>, player: &Name) -> Result<Vec<Drill>> {
    let query = format!("SELECT {COLUMNS} FROM mistakes WHERE player = ? ORDER BY id");
    let rows = db.rows(&query, [roster::find(db, player)?], Written::in_row)?;
    rows.iter().map(|row| row.drill().ok_or(Error::Damaged)).collect()
}

/// Gives a player a drill. Of two for one position, the one that was practised last stays.
pub fn add(db: &Db<'_>, player: &Name, drill: &Drill) -> Result<()> {
    let Written { position, played, better, kind, streak, day } = Written::of(drill);
    let insert = format!(
        "INSERT INTO mistakes (player, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT (player, position)
         DO UPDATE SET streak = excluded.streak, day = excluded.day WHERE excluded.day > day"
    );
    let player = roster::find_or_add(db, player)?;
    db.run(&insert, params![player, position, played, better, kind, streak, day]).map(drop)
}

/// Keeps how far a player has come with one of their drills.
pub fn keep_progress(db: &Db<'_>, player: &Name, drill: &Drill) -> Result<()> {
    let update = "UPDATE mistakes SET streak = ?, day = ? WHERE player = ? AND position = ?";
    let player = roster::find(db, player)?;
    db.run(update, params![drill.streak, drill.day, player, drill.position.to_string()]).map(drop)
}

pub(super) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("mistakes", COLUMNS, |row| Written::in_row(row).ok()?.drill())
}
