//! Taking in the files that releases before the database wrote. They are only ever read.
//!
//! Rows with a name go to the player of that name, the progress of Apocalipsis to whoever
//! installed it, and the rest to the heir: the player last named in Damas.

mod apocalipsis;
mod damas;
mod files;
mod snake;

use store::{Document, Store, Trouble};

use self::files::Files;
use crate::db::{Db, Result};
use crate::name::Name;
use crate::roster;

/// What they were called, in the data folder.
const NAMES: [&str; 7] = [
    damas::Records::NAME,
    damas::Unfinished::NAME,
    damas::Study::NAME,
    damas::FINISHED_FOLDER,
    apocalipsis::Installation::NAME,
    apocalipsis::Escapes::NAME,
    snake::Records::NAME,
];

/// Whether any is there and has not been taken in.
pub fn has_any_to_take_in(db: &Db<'_>, store: &Store) -> Result<bool> {
    let files = Files::new(db, store)?;
    Ok(files.is_first_use() || NAMES.iter().any(|name| files.is_waiting(name)))
}

/// Takes them in, and gives what the user should hear about them.
pub fn take_in(db: &Db<'_>, store: &Store) -> Result<Vec<Trouble>> {
    let mut files = Files::new(db, store)?;
    let installation: apocalipsis::Installation = files.take()?;
    let in_damas = store.peek::<damas::Preferences>().value.last_named();
    let in_snake = Name::new(&store.peek::<snake::Choices>().value.name);
    let is_heir_unnamed_in_damas = in_damas.is_none();
    if let Some(named) = in_damas.or_else(|| installation.owner_name()).or(in_snake)
        && roster::all(db)?.is_empty()
    {
        roster::choose(db, &named)?;
    }
    let heir = roster::current(db)?.name;

    files.take::<damas::Records>()?.take_in(db, &heir, is_heir_unnamed_in_damas)?;
    files.take::<damas::Unfinished>()?.take_in(db, &heir)?;
    files.take::<damas::Study>()?.take_in(db, &heir)?;
    damas::take_in_finished_games(db, &mut files, &heir)?;
    installation.take_in(db)?;
    files.take::<apocalipsis::Escapes>()?.take_in(db, &heir)?;
    files.take::<snake::Records>()?.take_in(db, &heir)?;
    files.finish()
}
