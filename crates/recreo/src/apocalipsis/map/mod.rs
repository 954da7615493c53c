//! The drawing of a city: the ground, the actors on it, and the widget that animates them.

pub mod actors;
pub mod ground;
mod paving;
mod pictures;
pub mod widget;
