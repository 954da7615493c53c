//! What the controls of the moments do.

use draughts::Side;

/// A control of the moments' tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentAction {
    /// Show the moments of this side.
    Side(Side),
    /// Go to the moment at this place.
    GoTo(usize),
    /// Play out the move of the game, and what follows it.
    WatchPlayed,
    /// Play out the better move, and what follows it.
    WatchBetter,
}
