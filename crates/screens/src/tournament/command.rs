//! The tournament window's table of commands.

use messages::text;

use crate::shell::{CommandTable, General, Group, Row};

/// A key or a button of the tournament window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is described by its row")]
pub enum Command {
    New,
    Others,
    Print,
    Export,
    Delete,
    PreviousRound,
    NextRound,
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
            Self::New => Row::new(text!("tournament-new"), &["<Control>n"]),
            Self::Others => Row::new(text!("tournament-others"), &["<Control>o"]),
            Self::Print => Row::new(text!("tournament-print"), &["<Control>p"]),
            Self::Export => Row::new(text!("tournament-export"), &["<Control>e"]),
            Self::Delete => Row::new(text!("tournament-delete"), &["<Control>Delete"]),
            Self::PreviousRound => Row::new(text!("tournament-previous"), &["<Alt>Left"])
                .icon("go-previous-symbolic")
                .repeating(),
            Self::NextRound => Row::new(text!("tournament-next"), &["<Alt>Right"])
                .icon("go-next-symbolic")
                .repeating(),
            Self::General(general) => general.row(),
        }
    }

    fn own_groups() -> Vec<Group<Self>> {
        use Command::*;
        vec![
            Group::menu(text!("tournament"), &[&[New, Others], &[Print, Export], &[Delete]]),
            Group::of_keys(text!("tournament-rounds"), &[PreviousRound, NextRound]),
        ]
    }
}
