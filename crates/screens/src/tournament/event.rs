//! What goes into the screen, and what comes out.

use std::convert::Infallible;
use std::path::PathBuf;

use messages::Language;
use players::Key;
use players::tournament::Verdict;

use super::command::Command;
use super::form::Entry;
use crate::shell::{self, Report};

/// Something that happened.
#[derive(Clone, Debug)]
pub enum Event {
    /// A key, a menu item or a button.
    Command(Command),
    /// The database may have changed.
    Refresh,
    /// The answers for a new tournament.
    Create(Entry),
    /// Show this tournament.
    Show(Key),
    /// Start or go on with the game of this id.
    Play(Key),
    /// The same, with one of its players at another computer.
    Invite(Key),
    /// Ask for the result of the game of this id.
    AskForResult(Key),
    /// That result, or none.
    SetResult(Option<Verdict>),
    /// Write the cross table to this file, with its headings in this language.
    Export(PathBuf, Language),
    /// The table could not be printed, for this reason in the system's words.
    NotPrinted(String),
    /// Yes, delete the tournament.
    Confirm,
    /// Close the dialog.
    Back,
    /// A job has ended.
    Finished(Report),
}

/// What the tournament window's screen asks of it.
pub type Effect = shell::Effect<Infallible>;
