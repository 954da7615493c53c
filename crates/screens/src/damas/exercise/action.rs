//! What the controls of an exercise do.

use draughts_study::theme::Theme;

/// A control of an exercise's panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseAction {
    /// Go to the exercise at this place in its course.
    GoTo(usize),
    /// Go to the puzzles of a theme, or of every one.
    Theme(Option<Theme>),
    /// List the problems of the file.
    List,
    /// Take back the wrong move.
    Retry,
    /// Play the solution out.
    ShowSolution,
}
