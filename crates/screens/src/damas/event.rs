//! What goes into the screen, and what comes out.

use std::path::PathBuf;

use draughts::Square;
use messages::Text;

use super::{Action, Command, Job, Reply, Report, Request, Setup, Slide};
use crate::Sound;

/// Something that happened.
pub enum Event {
    /// Time has passed.
    Tick,
    /// The presentation has had its time, or a key or a click.
    PresentationOver,
    /// A menu item, a toolbar button or a shortcut.
    Command(Command),
    /// A click or a key on a dark square, or a click on a light one.
    Press(Option<Square>),
    /// The selected piece was dragged to a dark square, or a light one.
    Drop(Option<Square>),
    /// The selected piece was put back.
    Release,
    /// A button of the prompt beside the board.
    Act(Action),
    /// A move of the list was clicked: show the board after this many steps.
    GoTo(usize),
    /// A button of a dialog.
    Reply(Reply),
    /// The answers of the new-game dialog.
    Start(Setup, Occasion),
    /// The name typed into a file dialog.
    FileName(String),
    /// Another folder was picked for a file dialog.
    Folder {
        /// The folder.
        folder: PathBuf,
        /// What had been typed so far.
        name: String,
    },
    /// A file to open, from the command line or a file chooser.
    Open(PathBuf),
    /// One of a file's games, by its place in the file from 0.
    PickGame(usize),
    /// A control of a study tool's panel.
    Request(Request),
    /// The text of the comment dialog.
    Comment(String),
    /// What the clipboard holds.
    Pasted(String),
    /// The board as a PNG file.
    Picture(Vec<u8>),
    /// A job has ended.
    Finished(Report),
}

/// What a new game takes from the world around it.
#[derive(Clone, Debug)]
pub struct Occasion {
    /// An id that no other game has.
    pub id: String,
    /// Today, as `2026.12.25`.
    pub date: String,
    /// What to call players who give no name.
    pub default_names: [String; 2],
}

/// Something for the window to do.
pub enum Effect {
    /// Run this on another thread, and hand back the event it gives.
    Work(Job),
    /// Animate a piece to where it now stands.
    Slide(Slide),
    /// Play this once the piece has landed.
    Sound(Sound),
    /// Flash the referee's announcement over the board.
    Announce(Text),
    /// Tell the user of trouble that does not stop the game.
    Warn(Text),
    /// Put this on the clipboard.
    Copy(String),
    /// Hand back what the clipboard holds.
    Paste,
    /// Hand back a picture of the board.
    TakePicture,
    /// Change to the other language.
    SwitchLanguage,
    /// Close the window.
    Close,
}
