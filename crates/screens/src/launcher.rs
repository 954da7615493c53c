//! The launcher. Its cards open other windows, so it has only the commands that every window has.

use std::convert::Infallible;

use messages::text;

use crate::shell::{CommandTable, Effect, General, Group, Input, Now, Row, Screen};

/// The launcher's screen, which has no state.
pub struct Launcher;

/// A command of the launcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command(General);

impl From<General> for Command {
    fn from(general: General) -> Self {
        Self(general)
    }
}

impl CommandTable for Command {
    fn row(self) -> Row {
        self.0.row()
    }

    fn own_groups() -> Vec<Group<Self>> {
        let cards = Group::of_keys(text!("keys-launcher"), &[])
            .with_widget_keys(text!("keys-choose"), &["Left", "Right"])
            .with_widget_keys(text!("keys-open"), &["Return"]);
        vec![cards]
    }
}

impl Screen for Launcher {
    type Event = Command;
    type Command = Command;
    type Motion = Infallible;

    fn event_for(input: Input<Command>) -> Option<Command> {
        match input {
            Input::Command(command) => Some(command),
            _ => None,
        }
    }

    fn handle(&mut self, command: Command, _: Now) -> Vec<Effect<Infallible>> {
        vec![command.0.effect()]
    }

    fn allows(&self, _: Command) -> bool {
        true
    }
}
