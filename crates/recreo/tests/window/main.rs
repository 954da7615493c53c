//! The real program in a real window, with real clicks and keys.
//!
//! Each test has its own X server, session bus and home. It reads the window through the
//! accessibility tree and waits for states, never for times.
#![allow(clippy::unwrap_used)]

mod accessibility;
mod apocalipsis;
mod damas;
mod desktop;
mod launcher;
mod snake;
mod snake_files;
mod study;
mod tour;

/// A whole game that Black wins on the board.
const SHORT_GAME: &str = "11-16 22-18 7-11 26-22 16-20 22-17 9-13 31-26 13x22x31 30-26 31x22x15 24-19 \
    15x24x31 23-19 5-9 28-24 20x27 32x23 9-14 19-15 10x19x26 21-17 14x21x30 29-25 30x21";
