//! The phases that a Snake window goes through.

use super::event::Tab;
use super::verdict::Verdict;

/// What the window is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The field, with the snakes waiting for a key.
    Ready,
    /// A menu, with the autopilot playing beside it.
    Menu(Tab),
    /// The field in plain sight, and this number until the next step.
    Countdown(u32),
    /// The snakes are moving.
    Running,
    /// The game is suspended and the field veiled.
    Paused,
    /// A round has ended, and the match has not.
    Break,
    /// What happened, and whether to restart or leave.
    Over(Verdict),
}
