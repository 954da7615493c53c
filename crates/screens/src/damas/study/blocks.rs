//! What a study tool shows beside the board, from top to bottom, and what its controls ask for.

use draughts::{Move, Piece, Side};
use draughts_study::explorer::Continuation;
use draughts_study::tree::Place;
use messages::Text;

use super::NotationPage;
use crate::damas::Command;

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

/// What a control of the panel does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The same as a menu item.
    Command(Command),
    /// Show a tab.
    Tab(Tab),
    /// Go to a place in the game or its variations.
    Visit(Place),
    /// Make a move.
    Play(Move),
    /// Remove the variation that the board is in.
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
    /// Choose what a press puts on a square: a piece, or nothing.
    Brush(Option<Piece>),
    /// Give a side the move.
    Turn(Side),
    /// Take every piece off.
    Clear,
    /// Set the pieces out as a game begins.
    Reset,
    /// Go to the exercise at this place in its course.
    Exercise(usize),
    /// Take back the wrong move.
    Retry,
    /// Play the solution out.
    ShowSolution,
}

/// What a passage is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Something to read.
    Plain,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
}

/// A part of the panel.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A heading, with a line under it.
    Title(Text, Text),
    /// A card with a heading and a passage.
    Card(Tone, Text, Text),
    /// A small remark.
    Caption(Text),
    /// A choice: its name, its options, and which of them is chosen.
    Choice(Text, Vec<(Text, Request)>, usize),
    /// The one button to expect.
    Suggestion(Text, Request),
    /// Lesser buttons, side by side.
    Buttons(Vec<(Text, Request)>),
    /// Black's share of the evaluation bar, and the evaluation in words.
    Bar(f64, Text),
    /// What is under way, and the share of it that is done.
    Progress(Text, f64),
    /// The best lines: each one's score, its moves and its first move.
    Lines(Vec<(Text, String, Move)>),
    /// The moves that the library's games played.
    Continuations(Vec<Continuation>),
    /// The evaluation through the game.
    Graph {
        /// Black's share at the start and after each step.
        shares: Vec<f64>,
        /// The points that follow a mistake, and whether each was a blunder.
        marks: Vec<(usize, bool)>,
        /// The point on the board.
        current: usize,
    },
    /// The game with its notes.
    Notation(NotationPage),
    /// The pieces to set out, and the one chosen, or else the eraser.
    Palette(Option<Piece>),
    /// Whatever room is left.
    Space,
}
