//! How a piece moves to where the board now has it.

use draughts::{Move, Piece, Position, Square, Step};

/// A piece's way to where it now stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The piece as it set out.
    pub piece: Piece,
    /// The squares it touches. With none, nothing moves and the taken piece only fades.
    pub path: Vec<Square>,
    /// The pieces it takes, one a hop.
    pub taken: Vec<(Square, Piece)>,
}

/// The pieces that a path jumps over, in order.
pub fn jumped(position: &Position, path: &[Square]) -> Vec<(Square, Piece)> {
    let victim = |hop: &[Square]| {
        let is_jump = hop[0].row().abs_diff(hop[1].row()) == 2;
        let row = hop[0].row().midpoint(hop[1].row());
        let column = hop[0].column().midpoint(hop[1].column());
        let between = Square::at(row, column).filter(|_| is_jump)?;
        Some((between, position.piece_at(between)?))
    };
    path.windows(2).filter_map(victim).collect()
}

impl Slide {
    /// A piece of a position travels a path, of which `shown` hops are already behind it.
    pub(in crate::damas) fn along(
        position: &Position,
        path: &[Square],
        shown: usize,
    ) -> Option<Self> {
        let piece = position.piece_at(*path.first()?)?;
        let path = path.get(shown..).filter(|rest| rest.len() > 1)?;
        Some(Self { piece, path: path.to_vec(), taken: jumped(position, path) })
    }

    /// The same for a whole move.
    pub(in crate::damas) fn of(position: &Position, played: Move, shown: usize) -> Option<Self> {
        Self::along(position, &played.path().collect::<Vec<_>>(), shown)
    }

    /// The same for a step's move, if it has one.
    pub(in crate::damas) fn of_step(position: &Position, step: Step) -> Option<Self> {
        Self::of(position, step.played()?, 0)
    }

    /// A huffed piece leaves the board.
    pub(in crate::damas) fn vanishing(position: &Position, square: Square) -> Option<Self> {
        let piece = position.piece_at(square)?;
        Some(Self { piece, path: Vec::new(), taken: vec![(square, piece)] })
    }

    /// The way back, for undo: straight home, with the taken pieces already restored.
    pub(in crate::damas) fn reversed(self) -> Self {
        let ends = [self.path.last(), self.path.first()];
        Self {
            piece: self.piece,
            path: ends.into_iter().flatten().copied().collect(),
            taken: Vec::new(),
        }
    }
}
