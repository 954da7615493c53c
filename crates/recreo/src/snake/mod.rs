//! The Snake window. What it does is decided in `screens::snake`.

mod art;
mod cards;
mod content;
mod field;
mod start;

pub use art::cover;
pub use content::SnakeContent;
