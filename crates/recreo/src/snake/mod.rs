//! The Snake window. What it does is decided in `screens::snake`.

mod art;
mod body;
mod builder;
mod cards;
mod content;
mod cover;
mod field;
mod garden;
mod scoreboard;
mod start;

pub use content::SnakeContent;
pub use cover::cover;
