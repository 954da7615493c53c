//! The ways into a city. One that was left half played is taken up where it was left.

use apocalipsis::campaign::Place;
use apocalipsis::{City, Direction, Game, Solution, Tier, deal, solve};

use super::attempt::Attempt;
use players::apocalipsis::origin::{DAILY_TIER, Origin, Unfinished};
use players::apocalipsis::progress::Progress;

/// Where a city's map comes from.
enum Map {
    Dealt { tier: Tier, seed: u64 },
    Given(Box<City>),
}

/// A city that has yet to be dealt or solved.
pub struct Entrance {
    map: Map,
    origin: Origin,
    practice: bool,
    /// The steps already taken in it, as `URDL`.
    keys: String,
}

impl Entrance {
    /// The city of a tier and a seed.
    pub fn dealt(tier: Tier, seed: u64, practice: bool) -> Self {
        let origin = Origin::Dealt(tier.name().to_owned());
        Self { practice, ..Self::fresh(Map::Dealt { tier, seed }, origin) }
    }

    /// The city of a date such as `20131224`.
    pub fn daily(date: u32, progress: &Progress) -> Self {
        let origin = Origin::Daily(date);
        let map = Map::Dealt { tier: DAILY_TIER, seed: date.into() };
        progress.left_in(&origin).and_then(Self::resumed).unwrap_or(Self::fresh(map, origin))
    }

    /// A city of the story, if there is such a one.
    pub fn story(place: Place, progress: &Progress) -> Option<Self> {
        let origin = Origin::from(place);
        let map = Map::Given(Box::new(place.city()?));
        progress.left_in(&origin).and_then(Self::resumed).or(Some(Self::fresh(map, origin)))
    }

    /// A city given as text.
    pub fn pasted(city: City, progress: &Progress) -> Self {
        let left = progress.left_in(&Origin::Pasted).filter(|left| left.city.parse() == Ok(city));
        left.and_then(Self::resumed)
            .unwrap_or(Self::fresh(Map::Given(Box::new(city)), Origin::Pasted))
    }

    /// The city last left half played, or else the story's next.
    pub fn latest(progress: &Progress) -> Option<Self> {
        match progress.unfinished.last() {
            Some(left) => Self::resumed(left),
            None => Self::story(progress.next_place()?, progress),
        }
    }

    fn fresh(map: Map, origin: Origin) -> Self {
        Self { map, origin, practice: false, keys: String::new() }
    }

    fn resumed(left: &Unfinished) -> Option<Self> {
        let Unfinished { city, keys, practice, origin } = left.clone();
        Some(Self { map: Map::Given(Box::new(city.parse().ok()?)), origin, practice, keys })
    }

    /// Deals or solves the city, which may take a moment, and takes its steps.
    pub fn attempt(self) -> Attempt {
        let (city, solution) = match self.map {
            Map::Dealt { tier, seed } => {
                let (city, route) = deal(tier, seed);
                (city, Solution::Escape(route))
            }
            Map::Given(city) => (*city, solve(&Game::new(&city))),
        };
        let mut attempt = Attempt::new(city, self.origin, solution, self.practice);
        attempt.replay(self.keys.chars().filter_map(Direction::from_key));
        attempt
    }
}
