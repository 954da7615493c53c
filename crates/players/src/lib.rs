//! Who plays on this computer and all that they have done, in one SQLite file.
//!
//! A [`Club`] owns the file on a thread of its own. Each module has the functions that read and
//! change its tables. They take a [`Db`], which the club lends inside a transaction, and name a
//! player by [`Name`], so that a change can be tried again whatever has been written meanwhile.
//!
//! Internal to Recreo; its items may change in any release.

pub mod apocalipsis;
pub mod archive;
mod avatar;
pub mod damas;
mod database;
mod date;
mod db;
mod earlier;
mod key;
pub mod merging;
mod name;
pub mod roster;
pub mod snake;
pub mod summary;
pub mod tournament;

pub use avatar::Avatar;
pub use database::{Club, News, file_in};
pub use date::Date;
pub use db::{Db, Error, Result};
pub use key::Key;
pub use name::{Name, plain};
