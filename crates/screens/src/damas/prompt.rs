//! The prompt beside the board: what is being waited for, when it is not a move.

use draughts::Square;
use messages::Text;

use super::action::Action;
use super::command::Command;
use crate::shell::CommandTable;

/// A message with buttons that leaves the board in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// Its heading.
    pub title: Text,
    /// What it has to say.
    pub body: Text,
    /// Whether the referee is calling a fault.
    pub alarming: bool,
    /// The pieces to choose among, where there are several, and which is chosen.
    pub victims: Vec<(Square, bool)>,
    /// The unfinished games to choose among, where there are several: who plays each, and how far
    /// it has gone.
    pub games: Vec<(Text, Text)>,
    /// Which of them is on the board.
    pub chosen_game: usize,
    /// Its buttons. The first is the default.
    pub buttons: Vec<(Text, Action)>,
    /// Whether Enter presses the default button even from the board.
    pub takes_enter: bool,
}

impl Prompt {
    /// A calm prompt whose first button takes Enter.
    pub(super) fn new(title: Text, body: Text, buttons: Vec<(Text, Action)>) -> Self {
        Self {
            title,
            body,
            alarming: false,
            victims: Vec::new(),
            games: Vec::new(),
            chosen_game: 0,
            buttons,
            takes_enter: true,
        }
    }
}

/// A button that does what a menu item does, under the same name.
pub fn command(command: Command) -> (Text, Action) {
    (command.label(), Action::Command(command))
}
