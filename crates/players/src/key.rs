//! Names for stored things that hold on any computer.

use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// What tells one game or tournament from every other, so that none is ever taken in twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    /// A key that nothing has.
    pub fn random() -> Self {
        Self(Uuid::new_v4().to_string())
    }

    /// The key of something that an earlier release stored without one.
    pub(crate) fn of_content(content: &str) -> Self {
        Self(Uuid::new_v5(&Uuid::NAMESPACE_OID, content.as_bytes()).to_string())
    }

    /// It as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl ToSql for Key {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Key {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        String::column_result(value).map(Self)
    }
}
