//! The launcher's table of commands.

use messages::text;

use crate::shell::{CommandTable, General, Group, Row};

/// A key or a button of the launcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Show the player's page.
    Progress,
    /// Open the tournaments.
    Tournaments,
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
            Self::Progress => Row::new(text!("page-open"), &["<Control>p"]),
            Self::Tournaments => {
                Row::new(text!("tournament"), &["<Control><Shift>r"]).tip(text!("tournament-tip"))
            }
            Self::General(general) => general.row(),
        }
    }

    fn own_groups() -> Vec<Group<Self>> {
        let cards = Group::of_keys(text!("keys-launcher"), &[Self::Progress, Self::Tournaments])
            .with_widget_keys(text!("keys-choose"), &["Left", "Right"])
            .with_widget_keys(text!("keys-open"), &["Return"]);
        vec![cards]
    }
}
