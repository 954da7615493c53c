//! What a player can do.

use draughts::{Choice, Move, Square};
use serde::{Deserialize, Serialize};

/// One of the two computers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The one that invited, and puts the acts in order.
    Host,
    /// The one that joined.
    Guest,
}

impl Role {
    /// The other one.
    pub const fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// Something that needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// To end the game as a draw.
    Draw,
    /// To take back the asker's last move, and whatever followed it.
    Undo,
    /// To play again, with the colours changed.
    Rematch,
}

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    /// Makes the move that is written so, with every landing square.
    Move(String),
    /// Answers a missed capture by removing the piece on the square of this number.
    Huff(u8),
    /// Answers a missed capture by demanding it.
    Compel,
    /// Lets a missed capture stand.
    Pass,
    /// Gives the game up.
    Resign,
    /// Asks for the other player's consent.
    Ask(Request),
    /// Grants the other player's request.
    Accept,
    /// Refuses it.
    Decline,
}

impl Act {
    /// The answer to a missed capture, if it is one.
    pub fn choice(&self) -> Option<Choice> {
        match *self {
            Self::Huff(number) => Square::new(number).map(Choice::Huff),
            Self::Compel => Some(Choice::Compel),
            Self::Pass => Some(Choice::Pass),
            _ => None,
        }
    }

    /// Whether it is done on the board, and so is meant for one position only.
    pub(super) fn is_on_the_board(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Huff(_) | Self::Compel | Self::Pass)
    }
}

impl From<Move> for Act {
    fn from(chosen: Move) -> Self {
        Self::Move(chosen.to_string())
    }
}

impl From<Choice> for Act {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Huff(square) => Self::Huff(square.number()),
            Choice::Compel => Self::Compel,
            Choice::Pass => Self::Pass,
        }
    }
}

/// An act that the host has given its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Who did it.
    pub by: Role,
    /// What they did.
    pub act: Act,
    /// The host's game clock at that moment, in milliseconds.
    pub ms: u32,
}
