//! The editor of cities. Every change is kept at once, and the solver gives its verdict on each.

mod draft;
pub mod page;
pub mod state;
pub mod tool;
