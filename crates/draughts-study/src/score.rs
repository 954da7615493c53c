//! What the engine's scores mean to a person.

/// From this score a side is expected to win.
pub const WINNING: i32 = 90;

/// Up to this score, either way, the game is expected to be drawn.
pub const LEVEL: i32 = 45;

/// A move that gives away less than this is never called wrong.
pub const SLIP: i32 = 35;

/// From this score a win is proved, by the search or by the tables.
pub const PROVED: i32 = 3_000;

/// The score of a game that is won.
pub const WON: i32 = 30_000;

/// Beyond this, a score is [`WON`] less the plies to the end of the game.
const COUNTS_PLIES: i32 = 20_000;

/// How many plies are left in the game, where a score says so.
pub fn plies_left(score: i32) -> Option<u32> {
    (score.abs() > COUNTS_PLIES).then_some((WON - score.abs()) as u32)
}

/// A score as a share of a bar or a graph, from 0 to 1. A piece up fills about three quarters.
pub fn share(score: i32) -> f64 {
    0.5 + 0.5 * (f64::from(score) / 240.0).tanh()
}
