//! Seeded chance for the tools.

use draughts::{Move, Position};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

/// A generator for the nth item of a piece of work, whichever thread does it.
pub fn generator(seed: u64, item: u64) -> Pcg64 {
    Pcg64::new(
        u128::from(seed) << 64 | u128::from(item.wrapping_mul(0x9E37_79B9_7F4A_7C15)),
        item.into(),
    )
}

/// Any legal move.
pub fn any_move(position: &Position, random: &mut Pcg64) -> Option<Move> {
    position.legal_moves().choose(random).copied()
}
