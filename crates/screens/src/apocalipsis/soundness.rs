//! Whether a stored result or attempt can have come from play.

use apocalipsis::{City, Direction, Game, Tier, deal};

use super::campaign;
use super::progress::{DAILY_TIER, Origin, Unfinished};

/// The lowest par of [`DAILY_TIER`]. Dealing every stored day for its own par would slow the start.
const LOWEST_DAILY_PAR: u32 = 15;

/// Each step leaves a different cell below the top row.
const MOST_STEPS: u32 = 90;

/// Whether a number such as `20131224` is a day of the calendar.
fn is_date(date: u32) -> bool {
    let year = date / 10_000;
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days = match date / 100 % 100 {
        1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
        4 | 6 | 9 | 11 => 30,
        2 => 28 + u32::from(is_leap),
        _ => return false,
    };
    (1..=9999).contains(&year) && (1..=days).contains(&(date % 100))
}

/// Whether there is such a tier, district or day.
pub(super) fn exists(origin: &Origin) -> bool {
    match origin {
        Origin::Dealt(tier) => Tier::named(tier).is_some(),
        Origin::Campaign(number) => campaign::city(*number).is_some(),
        // The window gives the date 0 when it cannot read the clock.
        Origin::Daily(date) => *date == 0 || is_date(*date),
        Origin::Pasted => true,
    }
}

/// Whether an origin's city can be escaped in so many steps.
pub(super) fn is_escape(origin: &Origin, steps: u32) -> bool {
    let district = origin.campaign_number().and_then(campaign::city);
    let fewest = district.map_or(LOWEST_DAILY_PAR, |(_, par)| par);
    exists(origin) && (fewest..=MOST_STEPS).contains(&steps)
}

/// Whether the city is its origin's, and the keys are steps that leave the game under way.
pub(super) fn can_be_resumed(left: &Unfinished) -> bool {
    let Ok(city) = left.city.parse::<City>() else { return false };
    let is_its_own = match left.origin {
        Origin::Campaign(number) => campaign::city(number).is_some_and(|(own, _)| own == city),
        Origin::Daily(date) => deal(DAILY_TIER, date.into()).0 == city,
        Origin::Dealt(_) | Origin::Pasted => true,
    };
    let mut game = Game::new(&city);
    let take = |key| Direction::from_key(key).is_some_and(|way| game.step(way).is_ok());
    let replays = !left.keys.is_empty() && left.keys.chars().all(take);
    exists(&left.origin) && is_its_own && replays && game.outcome().is_none()
}
