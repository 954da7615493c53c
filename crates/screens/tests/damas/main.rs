//! Every flow of Damas, without a display.
#![allow(clippy::unwrap_used)]

mod activities;
mod adding;
mod computer;
mod files;
mod finished;
mod history;
mod huff;
mod moving;
mod notation;
mod pasting;
mod records;
mod remarks;
mod reviews;
mod sitting;
mod solving;
mod sounds;
mod starting;
mod study;
mod tables;
mod unfinished;
