//! The launcher: who is playing, how they are doing, and the looking after of players.

mod cards;
mod command;
mod dialog;
mod event;
mod page;
mod screen;
mod transfer;

pub use cards::{Card, Cards};
pub use command::Command;
pub use dialog::{Dialog, PlayerForm};
pub use event::{Effect, Event};
pub use page::{Figure, LevelRow, Page};
pub use screen::Launcher;
pub use transfer::News;
