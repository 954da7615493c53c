//! Cards on a turning ring, the one in front largest.

mod likeness;
pub mod ring;
pub mod widget;
