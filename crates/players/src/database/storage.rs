//! Keeps the players' data usable whatever goes wrong with the file. A change that cannot be
//! written waits, and meanwhile a copy in memory answers with it.

use std::path::PathBuf;

use rusqlite::TransactionBehavior::{self, Deferred, Immediate};
use rusqlite::{Connection, MAIN_DB};
use store::{FileError, Store, Trouble};

use super::{connection, salvage};
use crate::db::{Db, Error, Result};
use crate::earlier;
use crate::name::Name;

/// A change that can be made again, to whatever has been written since.
pub type Change = Box<dyn Fn(&Db<'_>) -> Result<()> + Send>;

/// What a club tells its program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// This program has changed something.
    Changed,
    /// The user should hear of this. It is told once, until it has passed.
    Trouble(Trouble),
}

/// What answers while the file cannot.
struct StandIn {
    connection: Connection,
    /// How many of the unwritten changes it has.
    changes_made: usize,
}

/// The file, and the changes that have yet to reach it.
pub struct Storage {
    store: Store,
    path: PathBuf,
    first_player: Name,
    listener: Box<dyn Fn(News)>,
    unwritten: Vec<Change>,
    /// Whether a change has come since the listener was last told.
    has_news: bool,
    /// Whether the files of earlier releases have been looked for.
    has_looked_back: bool,
    stand_in: Option<StandIn>,
    told: Vec<Trouble>,
}

impl Storage {
    /// Makes the file if there is none.
    pub fn open(store: Store, first_player: Name, listener: impl Fn(News) + 'static) -> Self {
        let mut storage = Self {
            path: connection::file_in(&store),
            store,
            first_player,
            listener: Box::new(listener),
            unwritten: Vec::new(),
            has_news: false,
            has_looked_back: false,
            stand_in: None,
            told: Vec::new(),
        };
        storage.read(&|_| Ok(()));
        storage
    }

    /// Adds a change to those that the next write makes.
    pub fn queue(&mut self, change: Change) {
        self.unwritten.push(change);
        self.has_news = true;
    }

    /// Tries to write what is waiting, and says whether nothing is left.
    pub fn write(&mut self) -> bool {
        let mut changes = std::mem::take(&mut self.unwritten);
        if !changes.is_empty() {
            let refusals = self.on_file(Immediate, &|db| make(&changes, db));
            match refusals {
                Ok(refusals) => {
                    changes.clear();
                    self.stand_in = None;
                    self.told.retain(|trouble| !matches!(trouble, Trouble::Unwritable(..)));
                    refusals.into_iter().for_each(|refusal| self.tell_of(refusal, Immediate));
                }
                Err(error) => self.tell_of(error, Immediate),
            }
        }
        self.unwritten = changes;
        if std::mem::take(&mut self.has_news) {
            (self.listener)(News::Changed);
        }
        self.unwritten.is_empty()
    }

    /// Answers a query from the file, or else from the stand-in.
    pub fn read<T>(&mut self, query: &dyn Fn(&Db<'_>) -> Result<T>) -> Option<T> {
        if self.write() {
            match self.on_file(Deferred, query) {
                Ok(answer) => {
                    self.stand_in = None;
                    return Some(answer);
                }
                Err(error) => self.tell_of(error, Deferred),
            }
        }
        self.read_stand_in(query).ok()
    }

    /// Tells the listener of trouble.
    pub fn pass_on(&self, trouble: Trouble) {
        (self.listener)(News::Trouble(trouble));
    }

    fn read_stand_in<T>(&mut self, query: &dyn Fn(&Db<'_>) -> Result<T>) -> Result<T> {
        let mut stand_in = match self.stand_in.take() {
            Some(stand_in) => stand_in,
            None => StandIn { connection: self.copy_in_memory()?, changes_made: 0 },
        };
        let changes = &self.unwritten[stand_in.changes_made..];
        let answer =
            connection::transact(&mut stand_in.connection, Immediate, &self.first_player, |db| {
                make(changes, db)?;
                query(db)
            })?;
        self.stand_in = Some(StandIn { changes_made: self.unwritten.len(), ..stand_in });
        Ok(answer)
    }

    /// Does some work on the file, after making a new one if it is missing or damaged.
    fn on_file<T>(
        &mut self,
        behaviour: TransactionBehavior,
        work: &dyn Fn(&Db<'_>) -> Result<T>,
    ) -> Result<T> {
        let needs_a_file = |result: &Result<T>| {
            matches!(result, Err(Error::Damaged | Error::File(FileError::NotFound)))
        };
        let result = self.on_file_as_it_is(behaviour, work);
        if !needs_a_file(&result) {
            return result;
        }
        let folder = self.store.data_folder().to_owned();
        platform::create_private_folder(&folder).map_err(|error| Error::File(error.into()))?;
        // Of several processes that find the same need, only the first must meet it.
        let _lock = platform::lock_folder(&folder);
        let result = self.on_file_as_it_is(behaviour, work);
        if !needs_a_file(&result) {
            return result;
        }
        self.begin_again()?;
        self.on_file_as_it_is(behaviour, work)
    }

    fn on_file_as_it_is<T>(
        &mut self,
        behaviour: TransactionBehavior,
        work: &dyn Fn(&Db<'_>) -> Result<T>,
    ) -> Result<T> {
        self.path.metadata().map_err(|error| Error::File(error.into()))?;
        let mut file = connection::to_file(&self.path)?;
        if !self.has_looked_back {
            self.take_in_earlier_files(&mut file)?;
            self.has_looked_back = true;
        }
        connection::transact(&mut file, behaviour, &self.first_player, work)
    }

    /// Puts a new file in place, with what was sound in any old one, which is set aside.
    fn begin_again(&mut self) -> Result<()> {
        let mut copy = self.copy_in_memory()?;
        let bytes = copy.serialize(MAIN_DB)?;
        // A journal that the old file left would be played back into the new one.
        std::fs::remove_file(self.path.with_extension("sqlite-journal")).ok();
        let set_aside = store::replace_damaged(&self.path, &bytes).map_err(Error::File)?;
        self.has_looked_back = true;
        if let Some(aside) = set_aside {
            self.tell(Trouble::SetAside(aside));
        }
        Ok(())
    }

    fn copy_in_memory(&mut self) -> Result<Connection> {
        let mut copy = salvage::copy_of(&self.path, &self.first_player)?;
        self.take_in_earlier_files(&mut copy)?;
        Ok(copy)
    }

    fn take_in_earlier_files(&mut self, connection: &mut Connection) -> Result<()> {
        let Self { store, first_player, .. } = &*self;
        if earlier::has_any_to_take_in(&Db::new(connection, first_player), store)? {
            let take_in = |db: &Db<'_>| earlier::take_in(db, store);
            for trouble in connection::transact(connection, Immediate, first_player, take_in)? {
                self.tell(trouble);
            }
        }
        Ok(())
    }

    fn tell_of(&mut self, error: Error, behaviour: TransactionBehavior) {
        let path = self.path.clone();
        let was_reading = matches!(behaviour, Deferred) && path.exists();
        self.tell(match error {
            Error::Newer => Trouble::Newer(path),
            Error::Damaged => Trouble::Damaged(path),
            Error::File(cause @ (FileError::Busy | FileError::Other(_))) if was_reading => {
                Trouble::Unreadable(path, cause)
            }
            Error::File(cause) => Trouble::Unwritable(path, cause),
            Error::Refused(why) => Trouble::Unwritable(path, FileError::Other(why)),
        });
    }

    fn tell(&mut self, trouble: Trouble) {
        if !self.told.contains(&trouble) {
            self.told.push(trouble.clone());
            self.pass_on(trouble);
        }
    }
}

/// Makes some changes. One that the tables refuse is left out, so that it does not hold up the rest.
fn make(changes: &[Change], db: &Db<'_>) -> Result<Vec<Error>> {
    let mut refusals = Vec::new();
    for change in changes {
        db.run("SAVEPOINT change", [])?;
        match change(db) {
            Err(refusal @ Error::Refused(_)) => {
                db.run("ROLLBACK TO change", [])?;
                refusals.push(refusal);
            }
            other => other?,
        }
        db.run("RELEASE change", [])?;
    }
    Ok(refusals)
}
