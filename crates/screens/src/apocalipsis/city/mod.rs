//! A city: the way into it, play in it, and what is shown of it.

mod advice;
pub mod attempt;
pub mod entrance;
pub mod narration;
pub mod page;
pub mod play;
pub mod scene;
