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

/// Every opening of the deck.
pub fn all() -> Vec<Ballot> {
    TABLE.lines().filter_map(read_row).collect()
}

/// The opening that a seed draws. A seed below the size of the deck is a place in it.
pub fn draw(seed: u64) -> Option<Ballot> {
    let index = seed.checked_rem(TABLE.lines().count() as u64)?;
    read_row(TABLE.lines().nth(index as usize)?)
}

fn read_row(row: &'static str) -> Option<Ballot> {
    let (moves, name) = row.split_once('\t')?;
    let moves = crate::read_moves(Position::START, moves)?;
    Some(Ballot { moves, name: (name != "-").then_some(name) })
}
