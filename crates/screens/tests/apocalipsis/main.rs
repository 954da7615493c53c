//! Every flow of Apocalipsis, without a display.
#![allow(clippy::unwrap_used)]

mod damage;
mod editing;
mod help;
#[path = "../home/mod.rs"]
mod home;
mod installing;
mod marks;
mod player;
mod playing;
mod road;
mod story;
