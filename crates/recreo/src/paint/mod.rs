//! Drawing with cairo, and keeping what was drawn.

pub mod artwork;
pub mod stamp;
