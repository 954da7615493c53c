//! A game with another computer.
//!
//! The `lobby` makes or joins an invitation, and gives a game with a link. From then on `controls`
//! turns what the player does into acts, `signals` takes what comes from the network, and `mirror`
//! keeps the board in step with both.

pub mod action;
mod contact;
pub mod controls;
pub mod forms;
mod inviting;
mod joining;
pub mod lobby;
pub mod mirror;
pub mod signals;
pub mod state;
pub mod view;
mod wire;
pub mod words;
