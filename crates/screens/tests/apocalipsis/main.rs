//! Every flow of Apocalipsis, without a display.
#![allow(clippy::unwrap_used)]

mod installing;
mod player;
mod playing;
