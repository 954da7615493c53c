//! Duels of two to four snakes: a fair field, its rounds, a match of them, and computer players.

mod arena;
mod contest;
mod rival;
mod round;

pub use arena::Arena;
pub use contest::{Match, Party, Seat};
pub use rival::{Level, Rival};
pub use round::Round;
