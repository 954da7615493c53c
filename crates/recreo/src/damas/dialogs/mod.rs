//! The sheet of each dialog. Titles, texts and buttons come from the screen.

mod about;
mod assembly;
mod builder;
mod chooser;
mod comment;
mod files;
mod found;
mod help;
mod history;
mod pick;
mod records;
mod setup;

pub use assembly::sheet;
