//! The players' database, through the club as the programs use it.
#![allow(clippy::unwrap_used)]

mod carrying;
mod home;
mod members;
mod mistakes;
mod processes;
mod ratings;
mod snake_modes;
mod tournaments;
mod troubles;
