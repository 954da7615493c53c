//! The sheet of each dialog. Titles, texts and buttons come from the screen.

mod about;
mod assembly;
mod builder;
mod chooser;
mod comment;
mod details;
mod files;
mod found;
mod help;
mod history;
mod invite;
mod join;
mod pick;
mod questions;
mod records;
mod setup;
mod setup_options;
mod worksheet;

pub use assembly::sheet;
pub use builder::Follower;
