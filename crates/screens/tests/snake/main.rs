//! Every flow of Snake, without a display.
#![allow(clippy::unwrap_used)]

mod classic;
mod damage;
mod duels;
mod gardens;
#[path = "../home/mod.rs"]
mod home;
mod player;
