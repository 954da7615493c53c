//! The art of Damas: warm wood and lacquer, all drawn with cairo.

mod cover;
mod emblem;
pub mod marks;
mod piece;
mod wood;

pub use cover::cover;
pub use emblem::emblem;
pub use piece::{crown, piece, trophy};
pub use wood::{frame, squares};
