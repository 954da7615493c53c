//! The launcher: who is playing, and a card for each game.

mod card;
mod content;
mod kite;
mod languages;
mod news;
mod page;
mod player_bar;
mod rating_graph;
mod sheets;

pub use content::LauncherContent;
