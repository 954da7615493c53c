//! The puzzles that come with the program. `lab puzzles` mines them from the engine's games.

use draughts::{Move, Position};

/// A row a puzzle, the easiest first: FEN, difficulty and solution.
pub const TABLE: &str = include_str!("../data/puzzles.tsv");

/// Difficulties go from 1 to this.
pub const HARDEST: u8 = 5;

/// A position that the side to move wins with exactly one move at every turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// From 1, for a shot of one move, to [`HARDEST`].
    pub difficulty: u8,
    /// Both sides' moves, until the material or the game is won.
    pub solution: Vec<Move>,
}

/// Every puzzle, the easiest first.
pub fn all() -> Vec<Puzzle> {
    let read = |row: &str| {
        let mut fields = row.split('\t');
        let (position, difficulty) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        Some(Puzzle {
            position,
            difficulty,
            solution: crate::read_moves(position, fields.next()?)?,
        })
    };
    TABLE.lines().filter_map(read).collect()
}
