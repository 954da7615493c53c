//! What the buttons beside a game do.

use draughts::{Choice, Square};

/// A button of a game's prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// Go back to the review that this game is another try of.
    BackToReview,
    /// Ask about another game, which the other player starts.
    Rematch,
    /// Show the next move of a replay.
    Next,
    /// Skip to the end of a replay, or to the last move.
    SkipToEnd,
    /// Let the computer play, giving up what could be redone.
    Continue,
    /// The person has seen the jump they missed.
    Acknowledge,
    /// Take back the move that the coach has warned of.
    TakeBack,
    /// Go on in spite of the warning.
    KeepMove,
    /// Point at the piece that a huff would remove.
    PointAt(Square),
    /// Answer a missed capture.
    Choose(Choice),
}
