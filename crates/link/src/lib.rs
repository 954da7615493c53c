//! A game of draughts between two computers, with no server. docs/en/protocol.md describes it.
//!
//! There are three layers. [`game`] keeps two copies of a game alike, and [`wire`] turns its
//! messages into encrypted bytes. Both are state machines that do no I/O and read no clock.
//! [`net`] has the sockets and the threads.
//!
//! Internal to Recreo; its items may change in any release.

pub mod game;
pub mod net;
pub mod wire;
