//! What the buttons beside the board do.

use super::analysis::action::AnalysisAction;
use super::command::Command;
use super::editor::action::EditorAction;
use super::exercise::action::ExerciseAction;
use super::idle::action::IdleAction;
use super::play::action::PlayAction;
use super::remote::action::RemoteAction;

/// A button or a choice beside the board. An activity ignores those of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The same as a menu item.
    Command(Command),
    /// One of the board with no game.
    Idle(IdleAction),
    /// One of a game.
    Play(PlayAction),
    /// One of a game with another computer.
    Remote(RemoteAction),
    /// One of the analysis board.
    Analysis(AnalysisAction),
    /// One of the position editor.
    Editor(EditorAction),
    /// One of an exercise.
    Exercise(ExerciseAction),
}
