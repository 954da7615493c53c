//! A game of draughts between two seats, and the `.dam` file that lets it go on as it was left.
//!
//! A [`Table`] is the game with its players, clock and offers. The window and the command line both
//! read a file's games through [`check`], so they agree on which are good. The crate does no I/O
//! and reads no clock.
//!
//! Internal to Recreo; its items may change in any release.

pub mod appending;
mod clock;
mod extras;
mod player;
mod saved;
mod table;

pub use clock::Clock;
pub use extras::{Extras, TagError, upgraded_level};
pub use player::Player;
pub use saved::{Fault, Saved, check};
pub use table::{CASUAL_EVENT, Table, numbered_moves, seed};
