//! The window of the round-robins.

mod content;
mod cross_table;
mod form;
mod printing;
mod round;
mod sheets;

pub use content::TournamentContent;
