//! What players have done in Damas.

pub mod finished;
pub mod history;
pub mod mistakes;
pub mod rating;
pub mod results;
pub(crate) mod seating;
pub mod solved;
pub mod unfinished;
pub mod wins;

pub use seating::{Opponent, Score};

/// Deletes what Recreo cannot have written.
pub(crate) fn drop_impossible(db: &crate::db::Db<'_>) -> crate::db::Result<()> {
    finished::drop_impossible(db)?;
    unfinished::drop_impossible(db)?;
    mistakes::drop_impossible(db)?;
    solved::drop_impossible(db)
}
