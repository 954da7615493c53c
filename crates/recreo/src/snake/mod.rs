//! The Snake window. What it does is decided in `screens::snake`.

mod art;
mod body;
mod builder;
mod cards;
mod content;
mod cover;
mod field;
mod foot;
mod garden;
mod icons;
mod menu;
mod palette;
mod scoreboard;
mod starts;
mod things;

pub use content::SnakeContent;
pub use cover::cover;
