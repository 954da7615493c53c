//! What the controls of an exercise do.

/// A control of an exercise's panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseAction {
    /// Go to the exercise at this place in its course.
    GoTo(usize),
    /// Take back the wrong move.
    Retry,
    /// Play the solution out.
    ShowSolution,
}
