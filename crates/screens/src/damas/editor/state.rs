//! The pieces being set out.

use std::collections::BTreeMap;

use draughts::{Piece, Position, Side, Square, Squares};
use messages::{Text, text};
use phrases::{fen_cause, side_selector};

use crate::damas::board::view::BoardView;

/// Pieces anywhere, which need not make a position yet.
pub struct Editor {
    /// What stands on each square.
    pub pieces: BTreeMap<Square, Piece>,
    /// The side to move.
    pub turn: Side,
    /// What a press puts on a square: a piece, or nothing.
    pub brush: Option<Piece>,
    /// The side nearest the viewer.
    pub bottom: Side,
}

impl Editor {
    /// Begins with a position.
    pub fn new(position: &Position, bottom: Side) -> Self {
        let brush = Some(Piece { side: Side::Black, king: false });
        Self { pieces: BoardView::of(position).pieces, turn: position.turn(), brush, bottom }
    }

    /// Replaces the pieces and the turn.
    pub fn set_up(&mut self, position: &Position) {
        *self = Self { brush: self.brush, ..Self::new(position, self.bottom) };
    }

    /// Puts the brush's piece on a square, or takes it off if it is there already.
    pub fn paint(&mut self, square: Square) {
        let old = self.pieces.remove(&square);
        if let Some(piece) = self.brush.filter(|&piece| old != Some(piece)) {
            self.pieces.insert(square, piece);
        }
    }

    /// The position, or why no game could go on from it.
    pub fn playable_position(&self) -> Result<Position, Text> {
        let black = self.squares_where(|piece| piece.side == Side::Black);
        let white = self.squares_where(|piece| piece.side == Side::White);
        let kings = self.squares_where(|piece| piece.king);
        let position =
            Position::new(self.turn, black, white, kings).map_err(|error| fen_cause(&error))?;
        for side in [Side::Black, Side::White] {
            if position.pieces(side).is_empty() {
                return Err(text!("editor-no-pieces", side = side_selector(side)));
            }
        }
        if !position.can_move() {
            return Err(text!("editor-no-moves", side = side_selector(self.turn)));
        }
        Ok(position)
    }

    fn squares_where(&self, passes: impl Fn(&Piece) -> bool) -> Squares {
        self.pieces.iter().filter(|(_, piece)| passes(piece)).map(|(&square, _)| square).collect()
    }
}
