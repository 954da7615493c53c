//! What players have done in Damas.

pub mod finished;
pub mod history;
pub mod rating;
pub mod results;
pub(crate) mod seating;
pub mod solved;
pub mod unfinished;
pub mod wins;

pub use seating::{Opponent, Score};

/// Deletes what Recreo cannot have written. A finished game is checked only when it is opened.
pub(crate) fn drop_impossible(db: &crate::db::Db<'_>) -> crate::db::Result<()> {
    db.run("DELETE FROM games WHERE id NOT IN (SELECT game FROM game_texts)", [])?;
    unfinished::drop_impossible(db)?;
    solved::drop_impossible(db)
}
