//! The real program in a real window, with real clicks and keys.
//!
//! Each test has its own X server, session bus and home. It reads the window through the
//! accessibility tree and waits for states, never for times.
#![allow(clippy::unwrap_used)]

mod accessibility;
mod apocalipsis;
mod blind;
mod club;
mod club_scenes;
mod coaching;
mod damas;
mod desktop;
mod fitting;
mod fitting_games;
mod fitting_players;
mod keeping;
mod launcher;
mod remote;
mod remote_scenes;
mod scenes;
mod senses;
mod sight;
mod snake;
mod story;
mod study;
