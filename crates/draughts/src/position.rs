//! Where the pieces stand and whose turn it is.

use std::fmt;

use crate::square::BOARD;
use crate::{Move, Piece, Side, Square, Squares};

/// The pieces on the board and the side to move. It parses from and displays as a FEN.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) own: u64,
    pub(crate) enemy: u64,
    pub(crate) kings: u64,
    pub(crate) turn: Side,
}

impl Position {
    /// The position in which a game begins.
    pub const START: Self =
        Self { own: BOARD & 0x1FFF, enemy: BOARD & !0 << 22, kings: 0, turn: Side::Black };

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The squares of a side's men and kings.
    #[inline]
    pub fn pieces(&self, side: Side) -> Squares {
        Squares(if side == self.turn { self.own } else { self.enemy })
    }

    /// The squares of a side's men.
    #[inline]
    pub fn men(&self, side: Side) -> Squares {
        Squares(self.pieces(side).0 & !self.kings)
    }

    /// The squares of a side's kings.
    #[inline]
    pub fn kings(&self, side: Side) -> Squares {
        Squares(self.pieces(side).0 & self.kings)
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = [Side::Black, Side::White]
            .into_iter()
            .find(|&side| self.pieces(side).contains(square))?;
        Some(Piece { side, king: self.kings & square.bit() != 0 })
    }

    /// The position after one of this position's own moves. Nothing is checked: a move from
    /// elsewhere gives nonsense, so hand those to [`Game::play`](crate::Game::play).
    #[inline(always)]
    #[must_use]
    pub fn after(&self, chosen: Move) -> Self {
        let (from, to, captured) = (chosen.from().bit(), chosen.to().bit(), chosen.captured().0);
        let arriving_king = if self.kings & from != 0 { to } else { to & self.turn.crown_row() };
        Self {
            own: self.enemy & !captured,
            enemy: self.own & !from | to,
            kings: self.kings & !(from | captured) | arriving_king,
            turn: self.turn.opponent(),
        }
    }

    /// Whether one of this position's moves crowns a man.
    #[inline]
    pub fn crowns(&self, chosen: Move) -> bool {
        self.kings & chosen.from().bit() == 0 && self.turn.crown_row() & chosen.to().bit() != 0
    }

    /// Whether a move can never be repeated, because it captures or moves a man. Such a move
    /// restarts the count towards a draw.
    #[inline]
    pub fn is_progress(&self, chosen: Move) -> bool {
        chosen.is_capture() || self.kings & chosen.from().bit() == 0
    }

    #[inline(always)]
    pub(crate) const fn empty(&self) -> u64 {
        BOARD & !(self.own | self.enemy)
    }

    /// This position with a piece lifted off the board.
    pub(crate) const fn without(&self, square: Square) -> Self {
        let keep = !square.bit();
        Self { own: self.own & keep, enemy: self.enemy & keep, kings: self.kings & keep, ..*self }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
