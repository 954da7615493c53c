//! What each screen of Recreo does, without a toolkit: events in, state and effects out.
//!
//! Each game is a [`shell::Screen`]. Internal to Recreo; its items may change in any release.

pub mod apocalipsis;
pub mod damas;
pub mod launcher;
pub mod settings;
pub mod shell;
pub mod snake;
pub mod tournament;
