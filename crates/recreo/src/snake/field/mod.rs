//! The drawing of a game: the garden, the snakes, and the widget that shows them.

mod bodies;
mod heads;
mod layout;
mod moment;
mod pictures;
mod pointer;
mod scenery;
pub mod widget;
