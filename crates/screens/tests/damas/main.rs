//! Every flow of Damas, without a display.
#![allow(clippy::unwrap_used)]

mod activities;
mod adding;
mod coaching;
mod computer;
mod files;
mod finished;
mod history;
#[path = "../home/mod.rs"]
mod home;
mod huff;
mod library;
mod moments;
mod moving;
mod notation;
mod pasting;
mod players;
mod practice;
mod records;
mod remarks;
mod remote;
mod reviews;
mod sitting;
mod solving;
mod sounds;
mod starting;
mod study;
mod tables;
mod tournament;
mod unfinished;
