//! What each lesson says.

use draughts_study::lessons::LESSONS;
use messages::{Text, text};

/// The words of a lesson.
pub struct LessonWords {
    /// Its title.
    pub title: Text,
    /// What it teaches and asks.
    pub task: Text,
    /// What it says when it is done.
    pub moral: Text,
}

/// Those of each of the [`LESSONS`].
pub fn words() -> [LessonWords; LESSONS.len()] {
    let lesson = |title, task, moral| LessonWords { title, task, moral };
    [
        lesson(text!("lesson-move"), text!("lesson-move-task"), text!("lesson-move-done")),
        lesson(text!("lesson-capture"), text!("lesson-capture-task"), text!("lesson-capture-done")),
        lesson(text!("lesson-chain"), text!("lesson-chain-task"), text!("lesson-chain-done")),
        lesson(text!("lesson-choose"), text!("lesson-choose-task"), text!("lesson-choose-done")),
        lesson(text!("lesson-huff"), text!("lesson-huff-task"), text!("lesson-huff-done")),
        lesson(text!("lesson-crown"), text!("lesson-crown-task"), text!("lesson-crown-done")),
        lesson(text!("lesson-king"), text!("lesson-king-task"), text!("lesson-king-done")),
        lesson(text!("lesson-block"), text!("lesson-block-task"), text!("lesson-block-done")),
        lesson(text!("lesson-shot"), text!("lesson-shot-task"), text!("lesson-shot-done")),
        lesson(text!("lesson-fork"), text!("lesson-fork-task"), text!("lesson-fork-done")),
        lesson(text!("lesson-kings"), text!("lesson-kings-task"), text!("lesson-kings-done")),
        lesson(text!("lesson-safe"), text!("lesson-safe-task"), text!("lesson-safe-done")),
        lesson(
            text!("lesson-back-row"),
            text!("lesson-back-row-task"),
            text!("lesson-back-row-done"),
        ),
        lesson(
            text!("lesson-opposition"),
            text!("lesson-opposition-task"),
            text!("lesson-opposition-done"),
        ),
        lesson(
            text!("lesson-three-kings"),
            text!("lesson-three-kings-task"),
            text!("lesson-three-kings-done"),
        ),
        lesson(
            text!("lesson-first-position"),
            text!("lesson-first-position-task"),
            text!("lesson-first-position-done"),
        ),
    ]
}
