//! The questions of the start screen, and their answers.

use messages::{Text, text};
use snake::options::{FieldSize, Obstacles, Options, Seats, Speed};

/// A question of the start screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// One player, two, or one against the computer.
    Players,
    /// The size of the field.
    Size,
    /// The speed.
    Speed,
    /// How many obstacles.
    Obstacles,
}

impl Question {
    /// Every question, in the order of the screen.
    pub const ALL: [Self; 4] = [Self::Players, Self::Size, Self::Speed, Self::Obstacles];

    /// Its heading and its answers.
    pub fn words(self) -> (Text, Vec<Text>) {
        let answers = |count, answer: fn(usize) -> Text| (0..count).map(answer).collect();
        match self {
            Self::Players => (
                text!("setup-mode"),
                answers(Seats::ALL.len(), |index| text!("snake-players", index = index)),
            ),
            Self::Size => (
                text!("snake-field"),
                answers(FieldSize::ALL.len(), |index| text!("snake-size", index = index)),
            ),
            Self::Speed => (
                text!("snake-speeds"),
                answers(Speed::ALL.len(), |index| text!("snake-speed", index = index)),
            ),
            Self::Obstacles => (
                text!("snake-obstacles"),
                answers(Obstacles::ALL.len(), |index| text!("snake-blocks", index = index)),
            ),
        }
    }

    /// The place among its answers of the one in some options.
    pub fn answer_in(self, options: Options) -> usize {
        match self {
            Self::Players => options.seats as usize,
            Self::Size => options.field as usize,
            Self::Speed => options.speed as usize,
            Self::Obstacles => options.obstacles as usize,
        }
    }

    /// Some options with its answer at a place, if there is one there.
    pub fn answered(self, options: Options, place: usize) -> Option<Options> {
        Some(match self {
            Self::Players => Options { seats: *Seats::ALL.get(place)?, ..options },
            Self::Size => Options { field: *FieldSize::ALL.get(place)?, ..options },
            Self::Speed => Options { speed: *Speed::ALL.get(place)?, ..options },
            Self::Obstacles => Options { obstacles: *Obstacles::ALL.get(place)?, ..options },
        })
    }
}

/// What the player has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// Who is to play. If it is blank, the window's player goes on.
    pub name: String,
    /// The kind of game.
    pub options: Options,
}

impl Choices {
    /// Which keys steer which snake.
    pub fn keys(&self) -> Text {
        match self.options.seats {
            Seats::Alone => text!("snake-keys"),
            Seats::TwoPeople => text!("snake-keys-two"),
            Seats::AgainstComputer => text!("snake-keys-computer"),
        }
    }
}
