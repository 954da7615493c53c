//! The answers of the start screen, and the game that they make.

use std::time::Duration;

use messages::{Text, text};
use serde::{Deserialize, Serialize};
use snake::Setup;
use store::{Document, Place};

const SIZES: [(u32, u32); 3] = [(16, 12), (24, 18), (32, 24)];

/// For each speed, the milliseconds of the first step and of the shortest there will be.
const SPEEDS: [(f64, f64); 4] = [(300.0, 240.0), (180.0, 90.0), (125.0, 60.0), (80.0, 40.0)];

/// Each pill leaves this share of the speed-up that is still to come.
const EASING: f64 = 0.97;

/// How many blocks there are to a thousand cells.
const BLOCKS: [u32; 4] = [0, 12, 24, 40];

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
    /// Every question.
    pub const ALL: [Self; 4] = [Self::Players, Self::Size, Self::Speed, Self::Obstacles];

    fn answer_count(self) -> usize {
        match self {
            Self::Players => 3,
            Self::Size => SIZES.len(),
            Self::Speed => SPEEDS.len(),
            Self::Obstacles => BLOCKS.len(),
        }
    }

    /// Its heading and its answers.
    pub fn words(self) -> (Text, Vec<Text>) {
        let answers = |answer: fn(usize) -> Text| (0..self.answer_count()).map(answer).collect();
        match self {
            Self::Players => {
                (text!("setup-mode"), answers(|index| text!("snake-players", index = index)))
            }
            Self::Size => {
                (text!("snake-field"), answers(|index| text!("snake-size", index = index)))
            }
            Self::Speed => {
                (text!("snake-speeds"), answers(|index| text!("snake-speed", index = index)))
            }
            Self::Obstacles => {
                (text!("snake-obstacles"), answers(|index| text!("snake-blocks", index = index)))
            }
        }
    }
}

/// What the player has chosen. Each answer is its place in its list, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The name for the records; it may be blank.
    pub name: String,
    /// An answer for each of [`Question::ALL`].
    pub answers: [usize; 4],
}

impl Default for Options {
    fn default() -> Self {
        Self { name: String::new(), answers: [0, 1, 1, 1] }
    }
}

impl Document for Options {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "snake.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        for (index, question) in Question::ALL.into_iter().enumerate() {
            if self.answers[index] >= question.answer_count() {
                self.answers[index] = Self::default().answers[index];
            }
        }
    }
}

impl Options {
    /// The answer to a question, kept within its list.
    pub fn answer(&self, question: Question) -> usize {
        self.answers[question as usize].min(question.answer_count() - 1)
    }

    /// Whether each answer is in its list.
    pub(super) fn are_offered(&self) -> bool {
        self.answers == Question::ALL.map(|question| self.answer(question))
    }

    /// Whether there are two snakes.
    pub fn is_duel(&self) -> bool {
        self.answer(Question::Players) > 0
    }

    /// Whether the computer steers the second.
    pub fn against_computer(&self) -> bool {
        self.answer(Question::Players) == 2
    }

    /// Which keys steer which snake.
    pub fn keys(&self) -> Text {
        match (self.is_duel(), self.against_computer()) {
            (false, _) => text!("snake-keys"),
            (true, false) => text!("snake-keys-two"),
            (true, true) => text!("snake-keys-computer"),
        }
    }

    /// The name under which its records are kept.
    pub(super) fn setting(&self) -> String {
        Question::ALL.map(|question| self.answer(question).to_string()).join("-")
    }

    /// The answers whose records are kept under this name.
    pub(super) fn of_setting(setting: &str) -> Option<Self> {
        let answers: Vec<_> =
            setting.split('-').map(|answer| answer.parse().ok()).collect::<Option<_>>()?;
        let options = Self { name: String::new(), answers: answers.try_into().ok()? };
        (options.setting() == setting).then_some(options)
    }

    pub(super) fn setup(&self, seed: u64) -> Setup {
        let (width, height) = SIZES[self.answer(Question::Size)];
        let mut setup = Setup::new(width, height, seed);
        setup.blocks = BLOCKS[self.answer(Question::Obstacles)] * width * height / 1000;
        setup.duel = self.is_duel();
        setup
    }

    /// How long a step takes once so many pills have been eaten.
    pub(super) fn step_time(&self, eaten: u32) -> Duration {
        let (first, shortest) = SPEEDS[self.answer(Question::Speed)];
        Duration::from_secs_f64(
            (shortest + (first - shortest) * EASING.powf(eaten.into())) / 1000.0,
        )
    }
}
