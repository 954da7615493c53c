//! What a study tool shows beside the board, from top to bottom.

use draughts::{Move, Piece};
use draughts_study::explorer::Continuation;
use messages::Text;

use super::action::Action;
use super::analysis::notation::NotationPage;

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
    Choice(Text, Vec<(Text, Action)>, usize),
    /// The same as a list that drops down, for options that do not fit in a row.
    Menu(Text, Vec<(Text, Action)>, usize),
    /// The one button to expect.
    Suggestion(Text, Action),
    /// Lesser buttons, side by side.
    Buttons(Vec<(Text, Action)>),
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
