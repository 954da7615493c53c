//! What the menus ask, and what has been chosen in them.

use messages::{Text, text};
use serde::{Deserialize, Serialize};
use snake::duel::Party;
use snake::options::{FieldSize, Obstacles, Options, Speed};
use snake::play::Mode;

/// A question of the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The size of the field.
    Size,
    /// The speed.
    Speed,
    /// How many obstacles.
    Obstacles,
}

impl Question {
    /// Every question, in the order of the screen.
    pub const ALL: [Self; 3] = [Self::Size, Self::Speed, Self::Obstacles];

    /// Its heading and its answers.
    pub fn words(self) -> (Text, Vec<Text>) {
        let answers = |count, answer: fn(usize) -> Text| (0..count).map(answer).collect();
        match self {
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
            Self::Size => options.field as usize,
            Self::Speed => options.speed as usize,
            Self::Obstacles => options.obstacles as usize,
        }
    }

    /// Some options with its answer at a place, if there is one there.
    pub fn answered(self, options: Options, place: usize) -> Option<Options> {
        Some(match self {
            Self::Size => Options { field: *FieldSize::ALL.get(place)?, ..options },
            Self::Speed => Options { speed: *Speed::ALL.get(place)?, ..options },
            Self::Obstacles => Options { obstacles: *Obstacles::ALL.get(place)?, ..options },
        })
    }
}

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// One snake among random blocks.
    #[default]
    Classic,
    /// The designed levels.
    Gardens,
    /// A match.
    Duel,
}

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// The name in each seat. The first is also who plays alone, and if it is blank the window's
    /// player goes on.
    pub names: [String; Party::MOST],
    /// The field, the speed and the obstacles.
    pub options: Options,
    /// The number of the garden.
    pub garden: usize,
    /// Who takes part in a match.
    pub party: Party,
}

impl Choices {
    /// What they make of a way to play.
    pub(super) fn mode(&self, kind: Kind) -> Mode {
        match kind {
            Kind::Classic => Mode::Classic(self.options),
            Kind::Gardens => Mode::Garden(self.garden, self.options.speed),
            Kind::Duel => Mode::Duel(self.options, self.party),
        }
    }
}
