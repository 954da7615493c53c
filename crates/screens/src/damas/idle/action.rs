//! What the buttons of the board with no game do.

/// A button of the offer of an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdleAction {
    /// Go on with the game on offer.
    Resume,
    /// Ask whether to throw it away.
    Discard,
    /// Offer the game at this place in the list instead.
    Offer(usize),
}
