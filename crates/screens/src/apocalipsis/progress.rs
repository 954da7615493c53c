//! The best results and the cities left half played.

use std::collections::{BTreeMap, BTreeSet};

use apocalipsis::{City, Tier};
use serde::{Deserialize, Serialize};
use store::{Document, Place};

use super::{campaign, soundness};

/// The tier of the city of the day, whose seed is the date.
pub(super) const DAILY_TIER: Tier = Tier::Normal;

/// What any escape earns in a city whose way out the solver has shown.
pub(super) const HELPED_STARS: u32 = 1;

/// How many helped cities are remembered, since the file is written at every step. The oldest
/// outside the campaign makes room.
const MOST_HELPED: usize = 300;

/// Where a city came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    /// Dealt in the tier with this name.
    Dealt(String),
    /// The campaign's city with this number, from 1.
    Campaign(usize),
    /// The city of this date, such as `20131224`.
    Daily(u32),
    Pasted,
}

impl Origin {
    pub fn campaign_number(&self) -> Option<usize> {
        if let Self::Campaign(number) = self { Some(*number) } else { None }
    }

    /// The name under which its best result is kept, if one is.
    fn result_name(&self) -> Option<String> {
        match self {
            Self::Campaign(number) => Some(format!("campaign-{number}")),
            Self::Daily(date) => Some(format!("daily-{date}")),
            Self::Dealt(_) | Self::Pasted => None,
        }
    }

    /// The origin whose result is kept under this name.
    fn of_result(name: &str) -> Option<Self> {
        let origin = match name.split_once('-')? {
            ("campaign", number) => Self::Campaign(number.parse().ok()?),
            ("daily", date) => Self::Daily(date.parse().ok()?),
            _ => return None,
        };
        (origin.result_name()? == name).then_some(origin)
    }

    /// Each city of the campaign waits in a place of its own; the other kinds have one each.
    fn shares_place_with(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && self.campaign_number() == other.campaign_number()
    }
}

/// A city left half played.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Unfinished {
    pub city: String,
    /// The steps so far, as `URDL`.
    pub keys: String,
    pub practice: bool,
    pub origin: Origin,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The name of the tier last chosen.
    pub tier: String,
    /// The cities in which the solver has helped, the latest last. They go by their text, because
    /// one city can also be reached by pasting it or by its seed.
    helped: Vec<String>,
    /// The names of the results that were reached after such help.
    escaped_with_help: BTreeSet<String>,
    /// The fewest steps in which each city was escaped unaided.
    best: BTreeMap<String, u32>,
    /// The latest last.
    pub unfinished: Vec<Unfinished>,
}

impl Document for Progress {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "apocalipsis-progress.toml";
    const VERSION: u32 = 2;

    fn drop_impossible(&mut self) {
        if Tier::named(&self.tier).is_none() {
            self.tier.clear();
        }
        self.helped.retain(|text| text.parse::<City>().is_ok_and(|city| city.to_string() == *text));
        self.escaped_with_help.retain(|name| {
            Origin::of_result(name).is_some_and(|origin| soundness::exists(&origin))
        });
        self.best.retain(|name, &mut steps| {
            Origin::of_result(name).is_some_and(|origin| soundness::is_escape(&origin, steps))
        });
        for left in std::mem::take(&mut self.unfinished) {
            if soundness::can_be_resumed(&left) {
                self.keep(&left.origin.clone(), Some(left));
            }
        }
    }
}

impl Progress {
    pub fn tier(&self) -> Tier {
        Tier::named(&self.tier).unwrap_or(Tier::Easy)
    }

    pub fn is_empty(&self) -> bool {
        self.best.is_empty() && self.escaped_with_help.is_empty() && self.unfinished.is_empty()
    }

    pub fn best(&self, origin: &Origin) -> Option<u32> {
        self.best.get(&origin.result_name()?).copied()
    }

    pub fn has_escaped(&self, origin: &Origin) -> bool {
        let is_known =
            |name: String| self.best.contains_key(&name) || self.escaped_with_help.contains(&name);
        origin.result_name().is_some_and(is_known)
    }

    /// The stars of the best escape from a city with this par, or 0.
    pub fn stars(&self, origin: &Origin, par: u32) -> u32 {
        match self.best(origin) {
            Some(steps) => stars(steps, par),
            None if self.has_escaped(origin) => HELPED_STARS,
            None => 0,
        }
    }

    pub fn was_helped_in(&self, city: &City) -> bool {
        self.helped.contains(&city.to_string())
    }

    /// Remembers that a hint or the best route of a city has been shown.
    pub fn note_help(&mut self, city: &City) {
        let text = city.to_string();
        self.helped.retain(|earlier| *earlier != text);
        self.helped.push(text);
        if self.helped.len() > MOST_HELPED
            && let Some(oldest) = self.helped.iter().position(|text| !campaign::has_city(text))
        {
            self.helped.remove(oldest);
        }
    }

    /// Keeps an escape. One that follows help is no best result, however short.
    pub fn record(&mut self, origin: &Origin, city: &City, steps: u32) {
        let Some(name) = origin.result_name() else { return };
        if self.was_helped_in(city) {
            self.escaped_with_help.insert(name);
        } else {
            self.best.entry(name).and_modify(|best| *best = steps.min(*best)).or_insert(steps);
        }
    }

    pub fn left_in(&self, origin: &Origin) -> Option<&Unfinished> {
        self.unfinished.iter().find(|left| left.origin == *origin)
    }

    /// Keeps an attempt in its origin's place, or empties that place.
    pub fn keep(&mut self, origin: &Origin, attempt: Option<Unfinished>) {
        self.unfinished.retain(|left| !left.origin.shares_place_with(origin));
        self.unfinished.extend(attempt);
    }
}

/// Three stars for the par, two for up to four steps more, and one for any escape.
pub(super) fn stars(steps: u32, par: u32) -> u32 {
    match steps.saturating_sub(par) {
        0 => 3,
        1..=4 => 2,
        _ => 1,
    }
}
