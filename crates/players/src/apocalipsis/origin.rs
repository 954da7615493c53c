//! Where a city came from, an attempt at it as it is stored, and whether either can be genuine.

use apocalipsis::campaign::Place;
use apocalipsis::{City, Direction, Game, Tier, deal};
use serde::{Deserialize, Serialize};

use crate::date::Date;

/// The tier of the city of the day, whose seed is the date.
pub const DAILY_TIER: Tier = Tier::Normal;

/// The lowest par of [`DAILY_TIER`]. Dealing every stored day for its own par would slow the start.
const LOWEST_DAILY_PAR: u32 = 15;

/// Each step leaves a different cell below the top row.
const MOST_STEPS: u32 = 90;

/// Where a city came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// Dealt in the tier with this name.
    Dealt(String),
    /// The city of the story's main road with this number, from 1.
    Story(usize),
    /// The side street with this number, from 1.
    Campaign(usize),
    /// The city of this date, such as `20131224`.
    Daily(u32),
    /// Pasted, or given on the command line.
    Pasted,
}

impl From<Place> for Origin {
    fn from(place: Place) -> Self {
        match place {
            Place::Main(number) => Self::Story(number),
            Place::Side(number) => Self::Campaign(number),
        }
    }
}

impl Origin {
    /// Its place in the story, if it is in it.
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::Story(number) => Some(Place::Main(number)),
            Self::Campaign(number) => Some(Place::Side(number)),
            Self::Dealt(_) | Self::Daily(_) | Self::Pasted => None,
        }
    }

    /// The name under which its best result is kept, if one is.
    pub fn result_name(&self) -> Option<String> {
        match self {
            Self::Story(_) | Self::Campaign(_) => self.place().map(Place::id),
            Self::Daily(date) => Some(format!("daily-{date}")),
            Self::Dealt(_) | Self::Pasted => None,
        }
    }

    /// The origin whose result is kept under this name.
    pub fn of_result(name: &str) -> Option<Self> {
        let origin = match name.split_once('-')? {
            ("story", number) => Self::Story(number.parse().ok()?),
            ("campaign", number) => Self::Campaign(number.parse().ok()?),
            ("daily", date) => Self::Daily(date.parse().ok()?),
            _ => return None,
        };
        (origin.result_name()? == name).then_some(origin)
    }

    /// Whether an unfinished city of one origin replaces that of the other. Each city of the
    /// story has a place of its own, and the other kinds have one each.
    pub fn shares_place_with(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && self.place() == other.place()
    }

    /// The name under which an unfinished city of it is stored, such as `dealt-facil`.
    pub(crate) fn stored_name(&self) -> String {
        match self {
            Self::Dealt(tier) => format!("dealt-{tier}"),
            other => other.result_name().unwrap_or_else(|| "pasted".to_owned()),
        }
    }

    /// The origin of such a name.
    pub(crate) fn of_stored_name(name: &str) -> Option<Self> {
        match name.strip_prefix("dealt-") {
            Some(tier) => Some(Self::Dealt(tier.to_owned())),
            None if name == "pasted" => Some(Self::Pasted),
            None => Self::of_result(name),
        }
    }

    /// Whether there is such a tier, place or day.
    pub fn exists(&self) -> bool {
        match self {
            Self::Dealt(tier) => Tier::named(tier).is_some(),
            Self::Story(_) | Self::Campaign(_) => self.place().and_then(Place::par).is_some(),
            // The date is 0 when the system cannot tell it.
            Self::Daily(date) => *date == 0 || Date::from_number(*date).exists(),
            Self::Pasted => true,
        }
    }

    /// Whether its city can be escaped in so many steps.
    pub fn can_be_escaped_in(&self, steps: u32) -> bool {
        let fewest = self.place().and_then(Place::par).unwrap_or(LOWEST_DAILY_PAR);
        self.exists() && (fewest..=MOST_STEPS).contains(&steps)
    }
}

/// A city left half played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    /// Its text.
    pub city: String,
    /// The steps so far, as `URDL`.
    pub keys: String,
    /// Whether it is only for practice or, in the story, whether a step has been taken back.
    pub practice: bool,
    /// Where it came from.
    pub origin: Origin,
}

impl Unfinished {
    /// Whether the city is its origin's, and the keys are steps that leave the game under way.
    pub fn can_be_resumed(&self) -> bool {
        let Ok(city) = self.city.parse::<City>() else { return false };
        let is_its_own = match self.origin {
            Origin::Story(_) | Origin::Campaign(_) => {
                self.origin.place().and_then(Place::city) == Some(city)
            }
            Origin::Daily(date) => deal(DAILY_TIER, date.into()).0 == city,
            Origin::Dealt(_) | Origin::Pasted => true,
        };
        let mut game = Game::new(&city);
        let take = |key| Direction::from_key(key).is_some_and(|way| game.step(way).is_ok());
        let replays = !self.keys.is_empty() && self.keys.chars().all(take);
        self.origin.exists() && is_its_own && replays && game.outcome().is_none()
    }
}
