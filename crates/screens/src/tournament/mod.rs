//! The window of the round-robins: their tables, their rounds, and the way to their games.

mod command;
mod event;
mod form;
mod screen;
pub mod words;

pub use command::Command;
pub use event::{Effect, Event};
pub use form::{Entry, Form};
pub use screen::{Dialog, Tournaments};
