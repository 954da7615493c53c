//! The Snake window. What it does is decided in `screens::snake`.

mod art;
mod cards;
mod field;
mod start;
mod window;

pub use art::cover;
pub use window::SnakeWindow;
