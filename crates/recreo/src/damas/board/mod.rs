//! The board as a widget. It draws a `BoardView` and reports input; it knows no rule.

mod cells;
mod feel;
mod geometry;
mod input;
mod motion;
mod narration;
mod scene;
mod sprites;
mod widget;

pub use widget::Board;
