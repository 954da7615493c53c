//! Drawing with cairo, and keeping what was drawn.

pub mod artwork;
pub mod drawing;
pub mod picture;
pub mod sprite;
pub mod stamp;
