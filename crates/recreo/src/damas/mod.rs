//! The Damas window. What it does is decided in `screens::damas`; this only draws and listens.

mod art;
mod board;
mod content;
mod dialogs;
mod link_bar;
mod move_list;
mod page;
mod panel;
mod panels;
mod presentation;
mod prompt;
mod seat;
mod status_bar;
mod study;
mod unfinished;
mod worksheet;

pub use art::{cover, piece};
pub use content::DamasContent;
