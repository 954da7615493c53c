//! The board of every activity: what it shows, and how a move is made on it.

pub mod hint;
pub mod picker;
pub mod playback;
pub mod route;
pub mod slide;
pub mod view;
