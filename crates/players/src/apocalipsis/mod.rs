//! Who has installed Apocalipsis, and what each player has done in it.

pub mod details;
pub mod installation;
pub mod origin;
pub mod progress;
pub mod results;
mod road;

/// Deletes what Recreo cannot have written.
pub(crate) fn drop_impossible(db: &crate::db::Db<'_>) -> crate::db::Result<()> {
    installation::drop_impossible(db)?;
    results::drop_impossible(db)
}
