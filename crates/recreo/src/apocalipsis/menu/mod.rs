//! The menus: the two that turn, and the ways to play.

mod frame;
pub mod modes;
mod tiers;
pub mod turning;
