//! Sound: how each is made, and how it reaches the speakers.

mod card;
mod note;
mod speaker;
mod synthesis;
mod tunes;

pub use speaker::Speaker;
