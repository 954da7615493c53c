//! Every flow of Apocalipsis, without a display.
#![allow(clippy::unwrap_used)]

mod damage;
mod help;
mod installing;
mod marks;
mod player;
mod playing;
