//! The one window type, and all that it is made of. It knows no game.
//!
//! A game gives it a `Screen`, which decides, and a `Content`, which draws.

pub mod actions;
pub mod app;
pub mod builder;
pub mod content;
mod frame_times;
mod header;
pub mod keys;
pub mod later;
mod menus;
mod player_chip;
pub mod printing;
pub mod sender;
pub mod shortcuts;
mod theme;
mod ticker;
pub mod toolbar;
mod warnings;
pub mod window;
