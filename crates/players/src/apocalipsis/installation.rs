//! Who has installed the game. There is one installation for all the players.

use serde::{Deserialize, Serialize};
use store::Store;

use super::details;
use crate::db::{Db, Error, Result};
use crate::name::Name;

/// Where earlier releases kept the details.
pub(crate) const EARLIER_FILE: &str = "apocalipsis-installation.toml";

/// The details given to the installer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    /// Their full name.
    pub name: String,
    /// The ISO 3166 code of their country.
    pub country: String,
    /// Their email address.
    pub email: String,
}

impl Owner {
    /// Whether the installer's form can have given it.
    pub(crate) fn is_possible(&self) -> bool {
        Name::new(&self.name).is_some()
            && self.name.chars().all(details::is_in_words)
            && details::COUNTRIES.contains(&self.country.as_str())
            && self.email.chars().all(details::is_in_email)
            && details::check_email(&self.email).is_ok()
    }
}

/// The owner, if the game is installed.
pub fn owner(db: &Db<'_>) -> Result<Option<Owner>> {
    match db.rows("SELECT name, country, email FROM installation", [], read_owner)?.pop() {
        Some(owner) if !owner.is_possible() => Err(Error::Damaged),
        owner => Ok(owner),
    }
}

/// Installs the game.
pub fn install(db: &Db<'_>, owner: &Owner) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO installation VALUES (1, ?, ?, ?)";
    db.run(insert, [&owner.name, &owner.country, &owner.email]).map(drop)
}

/// Uninstalls it, which erases the details wherever they are. Every player's progress stays.
pub fn uninstall(db: &Db<'_>, store: &Store) -> Result<()> {
    std::fs::remove_file(store.data_folder().join(EARLIER_FILE)).ok();
    db.run("DELETE FROM installation", []).map(drop)
}

pub(super) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("installation", "name, country, email", |row| {
        read_owner(row).ok().filter(Owner::is_possible)
    })
}

fn read_owner(row: &rusqlite::Row<'_>) -> rusqlite::Result<Owner> {
    Ok(Owner { name: row.get(0)?, country: row.get(1)?, email: row.get(2)? })
}
