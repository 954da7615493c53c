//! How a player has fared against each level, and which to try next.

use draughts_engine::Level;

use super::seating::{self, Score};
use crate::db::{Db, Named, Result};
use crate::name::Name;
use crate::roster;

/// So many wins or losses in a row at one level make a run.
pub const RUN: usize = 3;

/// Games won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// A player's tally against people, if they have met any, and then against each level they have.
pub fn by_level(db: &Db<'_>, player: &Name) -> Result<Vec<(Option<Level>, Tally)>> {
    db.rows(
        "SELECT level, sum(score = 'won'), sum(score = 'drawn'), sum(score = 'lost') FROM seats
         WHERE player = ? AND score NOT NULL GROUP BY level ORDER BY level",
        [roster::find(db, player)?],
        |row| {
            let tally = Tally { won: row.get(1)?, drawn: row.get(2)?, lost: row.get(3)? };
            Ok((seating::level_in(row, 0)?, tally))
        },
    )
}

/// The level that Recreo suggests after a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// This harder one, after wins.
    Harder(Level),
    /// This easier one, after losses.
    Easier(Level),
}

impl Suggestion {
    /// The level.
    pub fn level(self) -> Level {
        let (Self::Harder(level) | Self::Easier(level)) = self;
        level
    }
}

/// A game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    /// The computer's level.
    pub level: Level,
    /// How it went for the player.
    pub score: Score,
    /// Whether it was a fair test. A win with undo or hints is no reason to move up.
    pub is_fair: bool,
}

/// A player's latest games against the computer, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent(pub Vec<Bout>);

impl Recent {
    /// What they suggest, if they end in a run and there is a level to go to.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let run = self.0.last_chunk::<RUN>()?;
        let level = run[0].level;
        let all =
            |passes: fn(&Bout) -> bool| run.iter().all(|bout| bout.level == level && passes(bout));
        if all(|bout| bout.score == Score::Won && bout.is_fair) {
            Level::new(level.number() + 1).map(Suggestion::Harder)
        } else if all(|bout| bout.score == Score::Lost) {
            Level::new(level.number() - 1).map(Suggestion::Easier)
        } else {
            None
        }
    }
}

/// Enough of a player's latest games to tell a run.
pub fn recent(db: &Db<'_>, player: &Name) -> Result<Recent> {
    let bouts = db.rows(
        "SELECT level, score, rating NOT NULL FROM seats
         WHERE player = ? AND level NOT NULL AND score NOT NULL
         ORDER BY ended_at DESC, game DESC LIMIT ?",
        (roster::find(db, player)?, RUN as u32),
        |row| {
            let Named(score) = row.get(1)?;
            let is_fair = row.get(2)?;
            Ok(seating::level_in(row, 0)?.map(|level| Bout { level, score, is_fair }))
        },
    )?;
    Ok(Recent(bouts.into_iter().flatten().rev().collect()))
}
