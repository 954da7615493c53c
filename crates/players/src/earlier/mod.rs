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
    let has_named_somebody = || named_in_settings(store).iter().any(Option::is_some);
    Ok(NAMES.iter().any(|name| files.is_waiting(name))
        || (files.is_first_use() && has_named_somebody()))
}

/// Takes them in, and gives what the user should hear about them.
pub fn take_in(db: &Db<'_>, store: &Store) -> Result<Vec<Trouble>> {
    let mut files = Files::new(db, store)?;
    let is_first_use = files.is_first_use();
    let installation: apocalipsis::Installation = files.take()?;
    let [in_damas, in_snake] = named_in_settings(store);
    let named = in_damas.or_else(|| installation.owner_name()).or(in_snake);
    let heir = match named.clone().filter(|_| is_first_use) {
        Some(name) => name,
        None => roster::current(db)?.name,
    };
    if is_first_use && named.is_some() {
        roster::choose(db, &heir)?;
    }

    files.take::<damas::Records>()?.take_in(db, &heir)?;
    files.take::<damas::Unfinished>()?.take_in(db, &heir)?;
    files.take::<damas::Study>()?.take_in(db, &heir)?;
    damas::take_in_finished_games(db, &mut files, &heir)?;
    installation.take_in(db)?;
    files.take::<apocalipsis::Escapes>()?.take_in(db, &heir)?;
    files.take::<snake::Records>()?.take_in(db, &heir)?;
    files.finish()
}

/// The player last named in Damas, and the one in Snake.
fn named_in_settings(store: &Store) -> [Option<Name>; 2] {
    [
        store.peek::<damas::Preferences>().value.last_named(),
        Name::new(&store.peek::<snake::Choices>().value.name),
    ]
}
