//! What a puzzle is about, as its solution shows.

use draughts::{Move, Position, Squares};

use crate::material;

/// A position with up to this many pieces is an ending.
const ENDING_PIECES: u32 = 6;

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The right capture of one piece.
    Take,
    /// The right capture of several.
    DoubleJump,
    /// One piece is given, and two are taken in one jump.
    TwoForOne,
    /// Two are given and three taken, with a multiple jump.
    ThreeForTwo,
    /// One move attacks two pieces, and one of them falls.
    Fork,
    /// A man is crowned on the way to the win.
    Crowning,
    /// There are few pieces.
    Ending,
    /// Any other way to win pieces.
    Combination,
}

impl Theme {
    /// Every theme, the simplest first.
    pub const ALL: [Self; 8] = [
        Self::Take,
        Self::DoubleJump,
        Self::TwoForOne,
        Self::ThreeForTwo,
        Self::Fork,
        Self::Crowning,
        Self::Ending,
        Self::Combination,
    ];

    /// The first theme that fits a solution.
    pub fn of(start: Position, solution: &[Move]) -> Self {
        let trade = material::trades(start, solution).last().copied().unwrap_or_default();
        match (solution.len(), trade.taken, trade.given) {
            (1, 1, _) => Self::Take,
            (1, 2.., _) => Self::DoubleJump,
            (_, 2, 1) if material::is_shot(solution) => Self::TwoForOne,
            (_, 3, 2) if material::is_shot(solution) => Self::ThreeForTwo,
            (3, _, 0) if attacked(&start.after(solution[0])).len() > 1 => Self::Fork,
            _ if start.piece_count() <= ENDING_PIECES => Self::Ending,
            _ if material::crowning(start, solution, start.turn()).is_some() => Self::Crowning,
            _ => Self::Combination,
        }
    }
}

/// The pieces of the side to move that the opponent could jump first, were it the opponent's turn.
pub(crate) fn attacked(position: &Position) -> Squares {
    let jumps = position.with_turn(position.turn().opponent()).legal_moves();
    jumps.into_iter().filter_map(material::first_victim).collect()
}
