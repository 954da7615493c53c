//! Snake's table of commands.

use messages::text;
use snake::Direction;

use crate::shell::{CommandTable, General, Group, Row};

/// What a key, or a button of the header, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Steer with the arrows.
    Steer(Direction),
    /// Steer with the keys on the left, which of two people are the first snake's.
    SteerFromLeft(Direction),
    /// Pause, but never resume: on the card of a pause, its key presses the focused button.
    Suspend,
    /// Pause or resume.
    Pause,
    /// Skip to the ending of a replay.
    Skip,
    /// Go from the end of a game to the start screen.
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
        let arrow = |keys| Row::new(text!("keys-steer"), keys);
        let letter = |keys| Row::new(text!("keys-steer-yellow"), keys).by_place();
        match self {
            Self::Steer(Direction::Left) => arrow(&["Left"]),
            Self::Steer(Direction::Up) => arrow(&["Up"]),
            Self::Steer(Direction::Down) => arrow(&["Down"]),
            Self::Steer(Direction::Right) => arrow(&["Right"]),
            Self::SteerFromLeft(Direction::Up) => letter(&["w"]),
            Self::SteerFromLeft(Direction::Left) => letter(&["a"]),
            Self::SteerFromLeft(Direction::Down) => letter(&["s"]),
            Self::SteerFromLeft(Direction::Right) => letter(&["d"]),
            Self::Suspend => Row::new(text!("keys-pause"), &["space"]),
            Self::Pause => Row::new(text!("keys-pause"), &["p", "Escape"]).also(&["Pause"]),
            Self::Skip => Row::new(text!("snake-skip"), &["End"]),
            Self::Leave => Row::new(text!("keys-leave-ended"), &["Escape"]),
            Self::General(general) => general.row(),
        }
    }

    fn own_groups() -> Vec<Group<Self>> {
        use Direction::{Down, Left, Right, Up};
        let mut commands = [Left, Up, Down, Right].map(Self::Steer).to_vec();
        commands.extend([Up, Left, Down, Right].map(Self::SteerFromLeft));
        commands.extend([Self::Suspend, Self::Pause, Self::Skip, Self::Leave]);
        vec![Group::of_keys(text!("snake-name"), &commands)]
    }
}
