//! Lessons, puzzles and problems.

pub mod action;
pub mod activity;
pub mod course;
pub mod lessons;
pub mod panel;
pub mod state;
