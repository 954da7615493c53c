//! What goes into the screen, and what comes out.

use std::convert::Infallible;
use std::path::PathBuf;

use players::{Avatar, Name};

use super::command::Command;
use crate::shell::{self, Report};

/// Something that happened.
#[derive(Clone, Debug)]
pub enum Event {
    /// A key, or a button above the cards.
    Command(Command),
    /// The database may have changed.
    Refresh,
    /// Make this player the one who is playing.
    Choose(Name),
    /// Ask for a new player.
    Add,
    /// Ask for the player's new name or picture.
    Edit,
    /// The name and the picture of either form.
    Submit(String, Avatar),
    /// Ask whom to merge the player with.
    Merge,
    /// Ask whether to merge them with this one.
    MergeWith(Name),
    /// Ask whether to delete the player.
    Delete,
    /// Yes, to either question.
    Confirm,
    /// Go back from the dialog.
    Back,
    /// Show the player's finished games.
    History,
    /// Show their mistakes to practise.
    Practice,
    /// Show the lesson at this place.
    Lesson(usize),
    /// Write the player's data to this file.
    Export(PathBuf),
    /// Take in the data of this file.
    Import(PathBuf),
    /// A job has ended.
    Finished(Report),
}

/// What the launcher asks of its window.
pub type Effect = shell::Effect<Infallible>;
