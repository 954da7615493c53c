//! What goes into the screen, and what comes out.

use apocalipsis::{Cell, Direction, Tier};
use messages::Text;

use super::{Field, Job, Report};
use crate::Sound;

/// What a button or an item of a menu does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Leave this page. Escape means this everywhere.
    Back,
    /// Close the window.
    Quit,
    /// Go to the main menu.
    MainMenu,
    /// Install, or show the installation.
    Install,
    /// Ask whether to uninstall.
    AskToUninstall,
    /// Erase the owner's data.
    Uninstall,
    /// Erase the stars and the unfinished cities.
    EraseProgress,
    /// Go to the game's own menu.
    GameMenu,
    /// Go to the ways to play.
    Modes,
    /// Show the story and the rules.
    Instructions,
    /// Show the credits.
    Credits,
    /// Show the campaign's cities.
    Campaign,
    /// Ask for a city's text.
    Paste,
    /// Choose the tier of dealt cities.
    SetTier(Tier),
    /// Play a freshly dealt city.
    Deal {
        /// Whether it is for practice.
        practice: bool,
    },
    /// Play the city of the day.
    Daily,
    /// Play the campaign's city with this number, from 1.
    Visit(usize),
    /// Go on with the city last left half played.
    Resume,
    /// Start this city again.
    Retry,
    /// Turn practice on where Tom stands, or off from the start.
    Practise(bool),
    /// Take back a step.
    Undo,
    /// Ask the solver for the next step.
    Hint,
    /// Watch the best route from the start.
    Watch,
    /// Copy the city's text.
    Copy,
}

/// Something that happened.
pub enum Event {
    /// The window has opened.
    Opened,
    /// A button or an item of a menu.
    Act(Action),
    /// The carousel was turned by so many places.
    Turn(i32),
    /// The values of a form, in the order of its fields.
    Submit(Vec<String>),
    /// A field refused a character. The reason stays on show, since a quick typist has gone on.
    Refused(Field, Text),
    /// An arrow key.
    Step(Direction),
    /// A click on a cell.
    Press(Cell),
    /// It is time for the next step of the route being watched.
    Beat,
    /// A job has ended.
    Finished(Report),
}

/// Something for the window to do.
pub enum Effect {
    /// Run this on another thread, and hand back the event it gives.
    Work(Job),
    /// Animate a turn: Tom came from this cell, and these zombies moved from one to another.
    Turn(Cell, Vec<(Cell, Cell)>),
    /// Play this.
    Sound(Sound),
    /// Put this on the clipboard.
    Copy(String),
    /// Tell the user of trouble that does not stop the game.
    Warn(Text),
    /// Close the window.
    Close,
}
