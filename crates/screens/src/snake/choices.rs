//! The questions of the start screen, their answers, and the form in which those are stored.

use messages::{Text, text};
use serde::{Deserialize, Serialize};
use snake::options::{FieldSize, Obstacles, Options, Seats, Speed};
use store::{Document, Place};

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
    /// Every question, in the order of the screen and of stored files.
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
    /// The name for the records; it may be blank.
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

/// [`Choices`] as files hold them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredChoices {
    pub name: String,
    /// The place of the answer to each of [`Question::ALL`].
    answers: [usize; 4],
}

impl Default for StoredChoices {
    fn default() -> Self {
        Self::new(&Choices::default())
    }
}

impl Document for StoredChoices {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "snake.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        *self = Self::new(&self.choices());
    }
}

impl StoredChoices {
    /// The stored form of some choices.
    pub fn new(choices: &Choices) -> Self {
        let answers = Question::ALL.map(|question| question.answer_in(choices.options));
        Self { name: choices.name.clone(), answers }
    }

    /// The choices, with the usual answer in place of any that does not exist.
    pub fn choices(&self) -> Choices {
        let mut options = Options::default();
        for (question, place) in Question::ALL.into_iter().zip(self.answers) {
            options = question.answered(options, place).unwrap_or(options);
        }
        Choices { name: self.name.clone(), options }
    }

    /// The options, unless an answer does not exist.
    pub fn options(&self) -> Option<Options> {
        let choices = self.choices();
        (Self::new(&choices) == *self).then_some(choices.options)
    }
}

/// The name under which the records of some options are kept, such as `0-1-1-1`.
pub fn setting_name(options: Options) -> String {
    Question::ALL.map(|question| question.answer_in(options).to_string()).join("-")
}

/// The options whose records are kept under a name.
pub fn options_named(name: &str) -> Option<Options> {
    let mut options = Options::default();
    for (question, place) in Question::ALL.into_iter().zip(name.split('-')) {
        options = question.answered(options, place.parse().ok()?)?;
    }
    (setting_name(options) == name).then_some(options)
}
