//! What players have done in Snake.

pub mod duels;
pub mod games;
pub mod gardens;
pub mod played;
pub mod records;
