//! The first page of a review: the few mistakes that decided the game, and one thing done well.
//! It is followed by its pictures, so it has no square numbers and no notation.

pub mod action;
pub mod panel;
pub mod state;
