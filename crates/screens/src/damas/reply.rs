//! The buttons of dialogs, and what they answer.

use draughts::Side;
use messages::Text;

/// The meaning of a dialog's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Yes. A form answers with its contents instead.
    Accept,
    /// The answer that gives something up, such as going on without saving.
    Discard,
    /// Export the game that has just ended.
    Export,
    /// Review it.
    Review,
    /// Ask for another file.
    OtherFile,
    /// Print, in place of saving. A form answers with its contents instead.
    Print,
    /// Build the tables of up to so many pieces.
    Build(u32),
    /// The player who has this side.
    Side(Side),
    /// Go back. Escape means this in every dialog.
    Cancel,
}

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stress {
    /// Neither of the others.
    Plain,
    /// The expected answer.
    Suggested,
    /// It loses something.
    Destructive,
}

/// A button of a dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Its words.
    pub label: Text,
    /// Its meaning.
    pub reply: Reply,
    /// Its look.
    pub stress: Stress,
}
