//! The sheet of each dialog. Titles, texts and buttons come from the screen.

mod about;
mod assembly;
mod builder;
mod chooser;
mod comment;
mod files;
mod help;
mod pick;
mod records;
mod setup;

pub use assembly::sheet;
