//! Apocalipsis's table of commands.

use apocalipsis::Direction;
use messages::text;

use crate::shell::{CommandTable, General, Group, Row};

/// What a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Take a step in the city, or move the editor's cursor.
    Step(Direction),
    /// Start the city again.
    Retry,
    /// Copy the city's text.
    Copy,
    /// Take back a step.
    Undo,
    /// Ask the solver for the next step.
    Hint,
    /// Choose the editor's next tool.
    NextTool,
    /// Choose the one before.
    PreviousTool,
    /// Turn the carousel to the item on the left.
    TurnLeft,
    /// Turn it to the item on the right.
    TurnRight,
    /// Deal harder cities.
    Harder,
    /// Deal easier ones.
    Easier,
    /// Leave the page.
    Back,
    /// One that every window has.
    General(General),
}

impl From<General> for Command {
    fn from(general: General) -> Self {
        Self::General(general)
    }
}

impl CommandTable for Command {
    fn row(self) -> Row {
        match self {
            Self::Step(Direction::Left) => Row::new(text!("keys-step"), &["Left"]),
            Self::Step(Direction::Up) => Row::new(text!("keys-step"), &["Up"]),
            Self::Step(Direction::Down) => Row::new(text!("keys-step"), &["Down"]),
            Self::Step(Direction::Right) => Row::new(text!("keys-step"), &["Right"]),
            Self::Retry => Row::new(text!("city-retry"), &["<Control>r"]),
            Self::Copy => Row::new(text!("city-copy"), &["<Control>c"]),
            Self::Undo => Row::new(text!("undo"), &["<Control>z"]),
            Self::Hint => Row::new(text!("hint"), &["<Control>h"]),
            Self::NextTool => Row::new(text!("keys-tool"), &["Page_Down"]),
            Self::PreviousTool => Row::new(text!("keys-tool"), &["Page_Up"]),
            Self::TurnLeft => Row::new(text!("keys-turn"), &["Left"]),
            Self::TurnRight => Row::new(text!("keys-turn"), &["Right"]),
            Self::Harder => Row::new(text!("tier"), &["Up"]),
            Self::Easier => Row::new(text!("tier"), &["Down"]),
            Self::Back => Row::new(text!("back"), &["Escape"]),
            Self::General(general) => general.row(),
        }
    }

    fn own_groups() -> Vec<Group<Self>> {
        use Command::*;
        use Direction::{Down, Left, Right, Up};
        let city = [Step(Left), Step(Up), Step(Down), Step(Right), Retry, Copy];
        vec![
            Group::of_keys(text!("keys-city"), &city)
                .with_widget_keys(text!("keys-buttons"), &["Tab"]),
            Group::of_keys(text!("keys-aids"), &[Undo, Hint]),
            Group::of_keys(text!("editor"), &[PreviousTool, NextTool])
                .with_widget_keys(text!("keys-stamp"), &["space"]),
            Group::of_keys(text!("keys-carousel"), &[TurnLeft, TurnRight, Harder, Easier, Back])
                .with_widget_keys(text!("keys-choose"), &["Return"]),
        ]
    }
}
