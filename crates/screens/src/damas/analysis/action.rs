//! What the controls of the analysis board do.

use draughts::Move;
use draughts_study::tree::Place;

use super::moments::action::MomentAction;

/// A part of the analysis board's panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The few moments that decided the game, in pictures.
    Moments,
    /// Every mistake, in the notation.
    Review,
    /// The evaluation and the best lines.
    Lines,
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
    /// A control of the moments.
    Moment(MomentAction),
    /// List the library's games that go on from the position on the board.
    ListGames,
    /// List all of them, to search.
    SearchGames,
    /// Ask for another file for the library.
    OtherLibrary,
    /// Start a game from the position on the board.
    PlayFromHere,
}
