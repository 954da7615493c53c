//! Every flow of Damas, without a display.
#![allow(clippy::unwrap_used)]

mod computer;
mod files;
mod history;
mod huff;
mod moving;
mod records;
mod sitting;
mod sounds;
mod starting;
mod study;
mod unfinished;
