//! What a player can choose, and the game that it makes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::setup::Setup;

/// Each pill leaves this share of the speed-up that is still to come.
const EASING: f64 = 0.97;

/// Who plays a classic game. Two snakes are found only in the replays of earlier releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seats {
    /// One person.
    #[default]
    Alone,
    /// Two people.
    TwoPeople,
    /// One person against the computer.
    AgainstComputer,
}

/// The size of the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FieldSize {
    /// 16 cells by 12.
    Small,
    /// 24 by 18.
    #[default]
    Medium,
    /// 32 by 24.
    Large,
}

/// How fast the snake moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`Speed::step_time` has their times")]
pub enum Speed {
    Child,
    #[default]
    Calm,
    Fast,
    Expert,
}

/// How many blocks lie in the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`Options::setup` has their numbers")]
pub enum Obstacles {
    None,
    #[default]
    Few,
    Several,
    Many,
}

impl Seats {
    /// Every choice, in the order of lists. Version 1 of the files depends on that order.
    pub const ALL: [Self; 3] = [Self::Alone, Self::TwoPeople, Self::AgainstComputer];
}

impl FieldSize {
    /// Every choice, in the order of lists. Version 1 of the files depends on that order.
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];
}

impl Speed {
    /// Every choice, in the order of lists. Version 1 of the files depends on that order.
    pub const ALL: [Self; 4] = [Self::Child, Self::Calm, Self::Fast, Self::Expert];

    /// How long a step takes once so many pills have been eaten.
    pub fn step_time(self, eaten: u32) -> Duration {
        let (first, shortest) = match self {
            Self::Child => (300.0, 240.0),
            Self::Calm => (180.0, 90.0),
            Self::Fast => (125.0, 60.0),
            Self::Expert => (80.0, 40.0),
        };
        let milliseconds = shortest + (first - shortest) * EASING.powf(eaten.into());
        Duration::from_secs_f64(milliseconds / 1000.0)
    }
}

impl Obstacles {
    /// Every choice, in the order of lists. Version 1 of the files depends on that order.
    pub const ALL: [Self; 4] = [Self::None, Self::Few, Self::Several, Self::Many];
}

/// Everything that a game follows from, but for its seed and its turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    /// Who plays.
    pub seats: Seats,
    /// The size of the field.
    pub field: FieldSize,
    /// How fast the snake moves.
    pub speed: Speed,
    /// How many blocks lie in the field.
    pub obstacles: Obstacles,
}

impl Options {
    /// The options that version 1 of Snake's files gave as places in lists, if each place exists.
    pub fn of_places(places: [usize; 4]) -> Option<Self> {
        let lengths =
            [Seats::ALL.len(), FieldSize::ALL.len(), Speed::ALL.len(), Obstacles::ALL.len()];
        let exist = places.into_iter().zip(lengths).all(|(place, length)| place < length);
        exist.then(|| Self::nearest_to_places(places))
    }

    /// The same, with the usual choice for a place that does not.
    pub fn nearest_to_places([seats, field, speed, obstacles]: [usize; 4]) -> Self {
        Self {
            seats: Seats::ALL.get(seats).copied().unwrap_or_default(),
            field: FieldSize::ALL.get(field).copied().unwrap_or_default(),
            speed: Speed::ALL.get(speed).copied().unwrap_or_default(),
            obstacles: Obstacles::ALL.get(obstacles).copied().unwrap_or_default(),
        }
    }

    /// Whether there are two snakes.
    pub fn is_duel(self) -> bool {
        self.seats != Seats::Alone
    }

    /// The game of a seed.
    pub fn setup(self, seed: u64) -> Setup {
        let (width, height) = match self.field {
            FieldSize::Small => (16, 12),
            FieldSize::Medium => (24, 18),
            FieldSize::Large => (32, 24),
        };
        let blocks_to_a_thousand_cells = match self.obstacles {
            Obstacles::None => 0,
            Obstacles::Few => 12,
            Obstacles::Several => 24,
            Obstacles::Many => 40,
        };
        let mut setup = Setup::new(width, height, seed);
        setup.blocks = blocks_to_a_thousand_cells * width * height / 1000;
        setup.duel = self.is_duel();
        setup
    }
}
