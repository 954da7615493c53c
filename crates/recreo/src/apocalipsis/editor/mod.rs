//! The editor of cities, and the list of those that the player has made.

pub mod page;
mod palette;
pub mod workshop;
