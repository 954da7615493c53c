//! Lessons, puzzles, problems and the player's own mistakes.

pub mod action;
pub mod activity;
pub mod course;
pub mod heading;
pub mod lessons;
pub mod offer;
pub mod panel;
pub mod state;
