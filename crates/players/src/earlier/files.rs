//! Which of the earlier files have been taken in, so that none is taken twice.

use std::path::PathBuf;

use store::{Document, Store, Trouble};

use crate::db::{Db, Result};

/// Stands for the names in the settings, which are read at the first use.
const SETTINGS: &str = "settings";

/// The earlier files of one user.
pub struct Files<'a> {
    db: &'a Db<'a>,
    store: &'a Store,
    taken: Vec<String>,
    /// What the user should hear.
    pub troubles: Vec<Trouble>,
}

impl<'a> Files<'a> {
    /// Asks the database which it has.
    pub fn new(db: &'a Db<'a>, store: &'a Store) -> Result<Self> {
        let taken: Vec<String> = db.column("SELECT name FROM earlier_files", [])?;
        Ok(Self { db, store, taken, troubles: Vec::new() })
    }

    /// Whether they have never been looked for.
    pub fn is_first_use(&self) -> bool {
        self.taken.is_empty()
    }

    /// Where the file or folder of a name is.
    pub fn path(&self, name: &str) -> PathBuf {
        self.store.data_folder().join(name)
    }

    /// Whether it exists and has not been taken in.
    pub fn is_waiting(&self, name: &str) -> bool {
        !self.taken.iter().any(|taken| taken == name) && self.path(name).exists()
    }

    /// What is sound in a document, if it is waiting. One that cannot be read now, or that a later
    /// release wrote, goes on waiting.
    pub fn take<D: Document>(&mut self) -> Result<D> {
        if !self.is_waiting(D::NAME) {
            return Ok(D::default());
        }
        let peeked = self.store.peek::<D>();
        if matches!(peeked.trouble, None | Some(Trouble::Damaged(_))) {
            self.mark_as_taken(D::NAME)?;
        }
        self.troubles.extend(peeked.trouble);
        Ok(peeked.value)
    }

    /// Notes that a file or a folder has been taken in.
    pub fn mark_as_taken(&self, name: &str) -> Result<()> {
        self.db.run("INSERT OR IGNORE INTO earlier_files VALUES (?)", [name]).map(drop)
    }

    /// Ends the first use, and gives the troubles.
    pub fn finish(self) -> Result<Vec<Trouble>> {
        self.mark_as_taken(SETTINGS)?;
        Ok(self.troubles)
    }
}
