//! The launcher: a card for each game.

mod card;
mod content;
mod kite;
mod languages;

pub use content::LauncherContent;
