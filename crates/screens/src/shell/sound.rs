//! The sounds that a screen can ask for.

use apocalipsis::campaign::District;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A piece is put down.
    Move,
    /// A piece is taken.
    Capture,
    /// A man becomes a king.
    Crown,
    /// Tom takes a step.
    Step,
    /// Something is in Tom's way.
    Bump,
    /// A zombie wakes.
    Groan,
    /// Tom comes to a district.
    Tune(District),
    /// A snake eats a pill.
    Pill,
    /// A snake crashes, or Tom is caught.
    Crash,
    /// A person wins, escapes or solves.
    Win,
    /// A game ends with no person as its winner.
    Over,
}
