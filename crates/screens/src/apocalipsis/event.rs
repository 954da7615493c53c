//! What goes into the screen, and what comes out.

use apocalipsis::{Cell, Direction};
use messages::Text;

use super::action::Action;
use super::command::Command;
use super::fields::Field;
use crate::shell::{self, Report};

/// Something that happened.
pub enum Event {
    /// The window has opened.
    Opened,
    /// It has been given the focus.
    Returned,
    /// A key, or a button of the header.
    Command(Command),
    /// A button or an item of a menu.
    Act(Action),
    /// The carousel was turned by so many places.
    Turn(i32),
    /// The values of a form, in the order of its fields.
    Submit(Vec<String>),
    /// A field refused a character. The reason stays on show, since a quick typist has gone on.
    Refused(Field, Text),
    /// The sample details took the place of what had been typed.
    SampleFilled,
    /// An arrow key.
    Step(Direction),
    /// A click on a cell.
    Press(Cell),
    /// The pointer was dragged on to a cell.
    Sweep(Cell),
    /// A key that stands for a click under the editor's cursor.
    Stamp,
    /// It is time for the next step of the route being watched.
    Beat,
    /// A job has ended.
    Finished(Report),
}

impl From<Report> for Event {
    fn from(report: Report) -> Self {
        Self::Finished(report)
    }
}

/// How everyone moved in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Where Tom came from.
    pub from: Cell,
    /// Where each zombie that moved came from, and where it went.
    pub zombies: Vec<(Cell, Cell)>,
    /// Where the sorcerer stood, if the city has him.
    pub sorcerer: Option<Cell>,
}

/// What Apocalipsis asks of its window.
pub type Effect = shell::Effect<Motion>;
