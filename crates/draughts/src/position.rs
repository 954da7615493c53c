//! Where the pieces stand and whose turn it is.

use std::fmt;

use crate::square::BOARD;
use crate::{FenError, Move, Piece, Side, Square, Squares, Step, Win};

const MOST_PIECES: u32 = 12;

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

    /// The position with these pieces, of which those on `kings` are crowned.
    #[inline]
    pub fn new(
        turn: Side,
        black: Squares,
        white: Squares,
        kings: Squares,
    ) -> Result<Self, FenError> {
        if let Some(square) = (black & white).iter().next() {
            return Err(FenError::Repeated(square));
        }
        for (side, pieces) in [(Side::Black, black), (Side::White, white)] {
            if let Some(square) = Squares(pieces.0 & !kings.0 & side.crown_row()).iter().next() {
                return Err(FenError::Uncrowned(square));
            }
            if pieces.len() > MOST_PIECES {
                return Err(FenError::TooManyPieces(side));
            }
        }
        let all = black | white;
        let own = black.0;
        let enemy = white.0;
        if all.is_empty() {
            return Err(FenError::EmptyBoard);
        }
        Ok(Self { own, enemy, kings: (kings & all).0, turn: Side::Black }.with_turn(turn))
    }

    /// The same pieces with this side to move.
    #[inline(always)]
    #[must_use]
    pub fn with_turn(&self, turn: Side) -> Self {
        let own = self.pieces(turn).0;
        let enemy = self.pieces(turn.opponent()).0;
        Self { own, enemy, kings: self.kings, turn }
    }

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The squares of a side's men and kings.
    #[inline]
    pub fn pieces(&self, side: Side) -> Squares {
        Squares(if side == self.turn { self.own } else { self.enemy })
    }

    /// How many pieces stand on the board.
    #[inline]
    pub const fn piece_count(&self) -> u32 {
        (self.own | self.enemy).count_ones()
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
        let from = chosen.from().bit();
        let to = chosen.to().bit();
        let captured = chosen.captured().0;
        let arriving_king = if self.kings & from != 0 { to } else { to & self.turn.crown_row() };
        Self {
            own: self.enemy & !captured,
            enemy: self.own & !from | to,
            kings: self.kings & !(from | captured) | arriving_king,
            turn: self.turn.opponent(),
        }
    }

    /// The position after a step that was made from this one. Nothing is checked.
    #[must_use]
    pub fn after_step(&self, step: Step) -> Self {
        match (step.played(), step) {
            (_, Step::Huffed(played, square)) => self.after(played).without(square),
            (played, _) => played.map_or(*self, |played| self.after(played)),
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

    /// The side that has won here, and why.
    pub(crate) fn winner(&self) -> Option<(Side, Win)> {
        let opponent = self.turn.opponent();
        if self.pieces(opponent).is_empty() {
            Some((self.turn, Win::NoPieces))
        } else if self.pieces(self.turn).is_empty() {
            Some((opponent, Win::NoPieces))
        } else {
            (!self.can_move()).then_some((opponent, Win::Blocked))
        }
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
