//! Why the referee turns something down.

use crate::{Position, Side, Square};

/// The reason for refusing a move or a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "unstable-exhaustive"), non_exhaustive)]
pub enum Refusal {
    /// The starting square is empty.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The piece belongs to the side that is not to move.
    #[error("the piece on {0} is the opponent's")]
    OpponentsPiece(Square),
    /// The landing square is taken.
    #[error("square {0} is occupied")]
    Occupied(Square),
    /// A man was sent backwards.
    #[error("a man does not move or capture backwards")]
    Backwards,
    /// The squares are not joined by a step or by any jump.
    #[error("a piece steps to the next square on a diagonal or jumps an opposing piece")]
    OutOfReach,
    /// A jump passes over no opposing piece.
    #[error("there is no opposing piece to jump on {0}")]
    NothingToJump(Square),
    /// A plain move was tried while a capture is owed.
    #[error("a capture is due")]
    CaptureDue,
    /// A jump stops where it could go on.
    #[error("the jump must go on")]
    JumpUnfinished,
    /// The opponent has yet to answer a missed capture.
    #[error("a missed capture has not been answered")]
    ChoicePending,
    /// A choice was made although no capture was missed.
    #[error("no capture was missed")]
    NothingMissed,
    /// The piece chosen for the huff is not one that could have captured.
    #[error("the piece on {0} could not have captured")]
    NotAnOffender(Square),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Position {
    /// Why a piece may not travel this path, given that no allowed move does.
    pub(crate) fn refusal(&self, path: &[Square]) -> Refusal {
        let &[from, .., to] = path else { return Refusal::OutOfReach };
        let Some(piece) = self.piece_at(from) else { return Refusal::NoPiece(from) };
        if piece.side != self.turn {
            return Refusal::OpponentsPiece(from);
        }
        if to != from && self.piece_at(to).is_some() {
            return Refusal::Occupied(to);
        }
        if self.legal_moves().iter().any(|jump| jump.path().take(path.len()).eq(path.to_vec())) {
            return Refusal::JumpUnfinished;
        }
        let backwards = match piece.side {
            Side::Black => to.row() < from.row(),
            Side::White => to.row() > from.row(),
        };
        if backwards && !piece.king {
            return Refusal::Backwards;
        }
        let distance = (from.row().abs_diff(to.row()), from.column().abs_diff(to.column()));
        let between = Square::at((from.row() + to.row()) / 2, (from.column() + to.column()) / 2);
        match (path.len(), distance, between) {
            (2, (1, 1), _) if !self.capturers().is_empty() => Refusal::CaptureDue,
            (2, (2, 2), Some(between)) => Refusal::NothingToJump(between),
            _ => Refusal::OutOfReach,
        }
    }
}
