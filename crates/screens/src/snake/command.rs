//! Snake's table of commands.

use messages::text;
use snake::Direction;

use super::seats::Keys;
use crate::shell::{CommandTable, General, Group, Row};

/// What a key, or a button of the header, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Steer with a set of keys.
    Steer(Direction, Keys),
    /// Pause, but never resume: on the card of a pause, its key presses the focused button.
    Suspend,
    /// Pause or resume.
    Pause,
    /// Skip to the ending of a replay.
    Skip,
    /// Go from a menu, or the end of a game, to the waiting snake.
    Leave,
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
            Self::Steer(way, Keys::Arrows) => Row::new(text!("keys-steer"), Keys::Arrows.key(way)),
            Self::Steer(way, keys) => {
                Row::new(text!("keys-steer-set", set = keys as usize), keys.key(way)).by_place()
            }
            Self::Suspend => Row::new(text!("keys-pause"), &["space"]),
            Self::Pause => Row::new(text!("keys-pause"), &["p", "Escape"]).also(&["Pause"]),
            Self::Skip => Row::new(text!("snake-skip"), &["End"]),
            Self::Leave => Row::new(text!("keys-to-the-field"), &["Escape"]),
            Self::General(general) => general.row(),
        }
    }

    fn own_groups() -> Vec<Group<Self>> {
        use Direction::{Down, Left, Right, Up};
        let set = |keys| [Up, Left, Down, Right].map(|way| Self::Steer(way, keys));
        let mut commands: Vec<_> = Keys::ALL.into_iter().flat_map(set).collect();
        commands.extend([Self::Suspend, Self::Pause, Self::Skip, Self::Leave]);
        vec![Group::of_keys(text!("snake-name"), &commands)]
    }
}
