//! "My games": the player's finished games, and what can be done with one.

pub mod browser;
pub mod list;
