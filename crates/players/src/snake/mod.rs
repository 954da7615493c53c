//! What players have done in Snake.

pub mod games;
pub mod played;
pub mod records;
