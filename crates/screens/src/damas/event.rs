//! What goes into the screen, and what comes out.

use std::path::PathBuf;

use draughts::Square;
use messages::Language;

use super::action::Action;
use super::analysis::details::Details;
use super::board::slide::Slide;
use super::command::Command;
use super::history::list::HistoryAction;
use super::remote::action::LobbyEvent;
use super::reply::Reply;
use super::stored::preferences::Setup;
use super::worksheet::form::Order;
use crate::shell::{self, Errand, Report};

/// Something that happened.
pub enum Event {
    /// Time has passed.
    Tick,
    /// The window speaks this language.
    Language(Language),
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
    /// A button or a choice beside the board.
    Act(Action),
    /// A move of the list was clicked: show the board after this many steps.
    GoTo(usize),
    /// A button of a dialog.
    Reply(Reply),
    /// The answers of the new-game dialog.
    Start(Setup, Occasion),
    /// An invitation to make or to join.
    Lobby(LobbyEvent),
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
    /// What is typed in the search of a file's games.
    Search(String),
    /// Something to do with one of the player's finished games.
    History(HistoryAction),
    /// The window has been given the focus.
    Returned,
    /// Another window has asked for something.
    Errand(Errand),
    /// The text of the comment dialog.
    Comment(String),
    /// The answers of the details dialog.
    Details(Details),
    /// The answers of the worksheet dialog.
    Worksheet(Order),
    /// The printing of a worksheet has ended: with the PDF if one was ordered, or with the cause of
    /// its failure.
    Printed(Result<Option<Vec<u8>>, String>),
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
    /// What to call players who give no name.
    pub default_names: [String; 2],
}

/// What Damas asks of its window.
pub type Effect = shell::Effect<Slide>;

impl From<Report> for Event {
    fn from(report: Report) -> Self {
        Self::Finished(report)
    }
}
