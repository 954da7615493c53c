//! What each screen of Recreo does, without a toolkit: events in, state and effects out.
//!
//! Internal to Recreo; its items may change in any release.

pub mod apocalipsis;
pub mod damas;
mod plain;
pub mod settings;
pub mod snake;
mod sound;

pub use sound::Sound;
