//! The words of a game's history: rules, steps, choices and outcomes.

use crate::{Move, Side, Square, Squares};

/// What happens when a player who can capture does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureRule {
    /// Only captures are accepted while one exists.
    Compulsory,
    /// The move is accepted, and the opponent then makes a [`Choice`].
    Huff,
}

/// The opponent's answer to a missed capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Remove one of the pieces that could have captured. This is not a move.
    Huff(Square),
    /// Take the move back and accept only a capture in its place.
    Compel,
    /// Let the move stand.
    Pass,
}

/// A missed capture that awaits the opponent's [`Choice`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissedCapture {
    /// Where the pieces that could have captured stand now.
    pub offenders: Squares,
    /// The captures that were not made.
    pub jumps: Vec<Move>,
}

/// One entry of a game's history, and what one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A move that missed no capture.
    Move(Move),
    /// A move that missed a capture, with the choice still pending.
    Missed(Move),
    /// A move that missed a capture, and the piece removed for it.
    Huffed(Move, Square),
    /// A move that missed a capture and was let stand.
    Passed(Move),
    /// A move that missed a capture was taken back, and the capture is owed.
    Compelled,
    /// The game was ended off the board.
    Declared(Outcome),
}

impl Step {
    /// The move that this step left on the board.
    pub const fn played(self) -> Option<Move> {
        match self {
            Self::Move(played)
            | Self::Missed(played)
            | Self::Huffed(played, _)
            | Self::Passed(played) => Some(played),
            Self::Compelled | Self::Declared(_) => None,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Side, Win),
    /// Nobody won.
    Draw(Draw),
}

/// Why a side won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "unstable-exhaustive"), non_exhaustive)]
pub enum Win {
    /// The opponent has no piece left.
    NoPieces,
    /// The opponent has pieces and none can move.
    Blocked,
    /// The opponent resigned.
    Resignation,
    /// A record gives the result and no reason.
    Recorded,
}

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "unstable-exhaustive"), non_exhaustive)]
pub enum Draw {
    /// A position stood for the third time.
    Repetition,
    /// Eighty plies passed with no capture and no man moved.
    NoProgress,
    /// The players agreed.
    Agreement,
    /// A record gives the result and no reason.
    Recorded,
}
