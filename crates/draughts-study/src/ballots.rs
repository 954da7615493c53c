//! The 156 three-move openings that tournaments draw from, in the American Checker Federation's
//! order. The 18 that it bars as lost are left out.

use draughts::{Move, Position};

/// A row for each opening: its moves, and its traditional name or `-`.
pub const TABLE: &str = include_str!("../data/ballots.tsv");

/// An opening of the deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    /// Its three moves.
    pub moves: Vec<Move>,
    /// Its traditional name, if it has one.
    pub name: Option<&'static str>,
}

/// The opening that a seed draws.
pub fn draw(seed: u64) -> Option<Ballot> {
    let index = seed.checked_rem(TABLE.lines().count() as u64)?;
    let (moves, name) = TABLE.lines().nth(index as usize)?.split_once('\t')?;
    let moves = crate::read_moves(Position::START, moves)?;
    Some(Ballot { moves, name: (name != "-").then_some(name) })
}
