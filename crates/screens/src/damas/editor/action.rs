//! What the controls of the position editor do.

use draughts::{Piece, Side};

/// A control of the editor's panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    /// Choose what a press puts on a square: a piece, or nothing.
    Brush(Option<Piece>),
    /// Give a side the move.
    Turn(Side),
    /// Take every piece off.
    Clear,
    /// Set the pieces out as a game begins.
    Reset,
    /// Start a game from the position.
    PlayFromHere,
}
