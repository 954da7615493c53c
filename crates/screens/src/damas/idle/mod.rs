//! The board with no game on it, which offers any that were left unfinished.

pub mod action;
pub mod activity;
