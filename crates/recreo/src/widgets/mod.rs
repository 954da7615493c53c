//! The widgets that every game builds with. They know no game and no window.

pub mod index_list;
pub mod list_rows;
mod plain;
pub mod sheet;
pub mod stage;

pub use plain::*;
