//! The open database as the other modules see it, and what can go wrong with it.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, Params, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;
use store::FileError;

use crate::name::Name;

/// Why the database could not be read or changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The file is corrupt, or holds something that Recreo cannot have written.
    Damaged,
    /// A later release wrote it.
    Newer,
    /// The system would not let it be used. That may pass.
    File(FileError),
    /// A change broke a rule of the tables, so trying it again is useless.
    Refused(String),
}

/// The outcome of reading or changing the database.
pub type Result<T> = std::result::Result<T, Error>;

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // With no code, a value was not of its type. `Unknown` is a missing table or column.
            None
            | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged
            }
            Some(ErrorCode::ConstraintViolation | ErrorCode::TooBig) => {
                Self::Refused(error.to_string())
            }
            Some(ErrorCode::DiskFull) => Self::File(FileError::DiskFull),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
                Self::File(FileError::Denied)
            }
            Some(ErrorCode::DatabaseBusy) => Self::File(FileError::Busy),
            Some(_) => Self::File(FileError::Other(error.to_string())),
        }
    }
}

/// The database, inside a transaction.
pub struct Db<'a> {
    connection: &'a Connection,
    /// Who plays while there are no players.
    pub(crate) first_player: &'a Name,
}

impl<'a> Db<'a> {
    pub(crate) fn new(connection: &'a Connection, first_player: &'a Name) -> Self {
        Self { connection, first_player }
    }

    /// Runs a statement, and gives how many rows it changed.
    pub(crate) fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(values)?)
    }

    /// Adds a row, and gives its id.
    pub(crate) fn insert(&self, sql: &str, values: impl Params) -> Result<i64> {
        self.run(sql, values)?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Every row of a query.
    pub(crate) fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The first column of every row.
    pub(crate) fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.rows(sql, values, |row| row.get(0))
    }

    /// The value of a query of one row and one column, unless there is no row or it is null.
    pub(crate) fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.column(sql, values)?.pop().flatten())
    }

    /// Whether a query has any row.
    pub(crate) fn exists(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.exists(values)?)
    }

    /// Deletes the rows of a table that `read` gives nothing for. The columns are its to read.
    pub(crate) fn drop_rows_unless<T>(
        &self,
        table: &str,
        columns: &str,
        read: impl Fn(&Row<'_>) -> Option<T>,
    ) -> Result<()> {
        let query = format!("SELECT {columns}, rowid AS place FROM {table}");
        let rows = self.rows(&query, [], |row| Ok((row.get::<_, i64>("place")?, read(row))))?;
        for (place, _) in rows.iter().filter(|(_, value)| value.is_none()) {
            self.run(&format!("DELETE FROM {table} WHERE rowid = ?"), [place])?;
        }
        Ok(())
    }
}

/// An enum that is stored as its name.
pub(crate) struct Named<T>(pub T);

impl<T: Serialize> ToSql for Named<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let name = serde_plain::to_string(&self.0);
        Ok(name.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?.into())
    }
}

impl<T: DeserializeOwned> FromSql for Named<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_plain::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}
