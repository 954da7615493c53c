//! Connections to the file and to copies in memory, brought up to this release's tables.
//!
//! The file has a rollback journal, not a write-ahead log, so it is one file that also works on a
//! network's home and can be read on a full or read-only disk. It is opened for each transaction,
//! so nobody goes on writing to a file that another process has set aside.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use store::{FileError, Store};

use crate::db::{Db, Error, Result};
use crate::name::Name;

/// The file's version is how many of these it has had. A released one must never change.
const MIGRATIONS: [&str; 6] = [
    include_str!("../migrations/1-players.sql"),
    include_str!("../migrations/2-tournaments.sql"),
    include_str!("../migrations/3-mistakes.sql"),
    include_str!("../migrations/4-story.sql"),
    include_str!("../migrations/5-gardens-and-duels.sql"),
    include_str!("../migrations/6-links.sql"),
];

/// How long to wait for another process's transaction.
const PATIENCE: Duration = Duration::from_secs(10);

/// More than there are different statements.
const STATEMENTS_CACHED: usize = 128;

/// Where a user's database is.
pub fn file_in(store: &Store) -> PathBuf {
    store.data_folder().join("recreo.sqlite")
}

/// A new database in memory.
pub fn in_memory() -> Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_CACHED);
    migrate(&mut connection)?;
    Ok(connection)
}

/// The file as it is, which must exist.
pub fn unchecked(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_CACHED);
    Ok(connection)
}

/// The file, migrated if an earlier release wrote it.
pub fn to_file(path: &Path) -> Result<Connection> {
    let mut connection = unchecked(path).map_err(|error| match error {
        Error::File(FileError::Denied) if is_unreadable(path) => Error::Damaged,
        other => other,
    })?;
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        // Recreo puts a new file in place whole, so one with no version is not as it left it.
        Ok(0) | Err(_) => return Err(Error::Damaged),
        Ok(version) if version > MIGRATIONS.len() => return Err(Error::Newer),
        Ok(version) if version < MIGRATIONS.len() => migrate(&mut connection)?,
        Ok(_) => {}
    }
    // What a player deletes is overwritten.
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
    Ok(connection)
}

fn is_unreadable(path: &Path) -> bool {
    let opened = std::fs::File::open(path).map_err(FileError::from);
    path.is_dir() || matches!(opened, Err(FileError::Denied))
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let migrations = Migrations::new(MIGRATIONS.map(M::up).into());
    migrations.to_latest(connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        _ => Error::Damaged,
    })
}

/// Does some work in one transaction.
pub fn transact<T>(
    connection: &mut Connection,
    behaviour: TransactionBehavior,
    first_player: &Name,
    work: impl FnOnce(&Db<'_>) -> Result<T>,
) -> Result<T> {
    let transaction = connection.transaction_with_behavior(behaviour)?;
    let result = work(&Db::new(&transaction, first_player))?;
    transaction.commit()?;
    Ok(result)
}
