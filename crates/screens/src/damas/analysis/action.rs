//! What the controls of the analysis board do.

use draughts::Move;
use draughts_study::tree::Place;

/// A part of the analysis board's panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The evaluation and the best lines.
    Lines,
    /// The game's mistakes.
    Review,
    /// What the library's games played.
    Library,
}

/// A control of the analysis board's panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisAction {
    /// Show a tab.
    Tab(Tab),
    /// Go to a place in the game or its variations.
    Visit(Place),
    /// Make a move.
    Play(Move),
    /// Ask whether to remove the variation that the board is in.
    RemoveVariation,
    /// Start the review.
    Review,
    /// Stop it.
    CancelReview,
    /// Play on against the computer from before the mistake on show.
    TryAgain,
    /// List the library's games.
    ListGames,
    /// Start a game from the position on the board.
    PlayFromHere,
}
