//! Setting up a position.

pub mod action;
pub mod activity;
pub mod state;
