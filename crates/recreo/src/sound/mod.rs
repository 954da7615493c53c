//! Sound: how each is made, and how it reaches the speakers.

mod card;
mod speaker;
mod synthesis;

pub use speaker::Speaker;
