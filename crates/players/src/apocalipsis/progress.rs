//! The best results and the cities left half played.

use std::collections::{BTreeMap, BTreeSet};

use apocalipsis::campaign::{self, HELPED_STARS, stars};
use apocalipsis::{City, Tier};
use serde::{Deserialize, Serialize};

use super::origin::{Origin, Unfinished};

/// How many helped cities are remembered. The oldest outside the campaign makes room.
const MOST_HELPED: usize = 300;

/// What a player has done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The name of the tier last chosen.
    pub tier: String,
    /// The cities in which the solver has helped, the latest last. They go by their text, because
    /// one city can also be reached by pasting it or by its seed.
    pub(crate) helped: Vec<String>,
    /// The names of the results that were reached after such help.
    pub(crate) escaped_with_help: BTreeSet<String>,
    /// The fewest steps in which each city was escaped unaided.
    pub(crate) best: BTreeMap<String, u32>,
    /// The latest last.
    pub unfinished: Vec<Unfinished>,
}

impl Progress {
    /// Whether Recreo can have written all of it.
    pub(crate) fn is_possible(&self) -> bool {
        let mut sound = self.clone();
        sound.drop_impossible();
        sound == *self
    }

    /// Drops whatever Recreo cannot have written.
    pub(crate) fn drop_impossible(&mut self) {
        if Tier::named(&self.tier).is_none() {
            self.tier.clear();
        }
        self.helped.retain(|text| text.parse::<City>().is_ok_and(|city| city.to_string() == *text));
        self.escaped_with_help
            .retain(|name| Origin::of_result(name).is_some_and(|origin| origin.exists()));
        self.best.retain(|name, &mut steps| {
            Origin::of_result(name).is_some_and(|origin| origin.can_be_escaped_in(steps))
        });
        for left in std::mem::take(&mut self.unfinished) {
            if left.can_be_resumed() {
                self.keep(&left.origin.clone(), Some(left));
            }
        }
    }

    /// Takes in another player's progress. Of two results the better stays, and of two unfinished
    /// cities in one place, its own.
    pub(crate) fn absorb(&mut self, other: &Self) {
        if self.tier.is_empty() {
            self.tier.clone_from(&other.tier);
        }
        for (name, &steps) in &other.best {
            let best = self.best.entry(name.clone()).or_insert(steps);
            *best = steps.min(*best);
        }
        self.escaped_with_help.extend(other.escaped_with_help.iter().cloned());
        for city in other.helped.iter().filter_map(|text| text.parse().ok()) {
            if !self.was_helped_in(&city) {
                self.note_help(&city);
            }
        }
        for left in other.unfinished.iter().rev() {
            if !self.unfinished.iter().any(|own| own.origin.shares_place_with(&left.origin)) {
                self.unfinished.insert(0, left.clone());
            }
        }
    }

    /// The stars of all the campaign's cities together.
    pub fn campaign_stars(&self) -> u32 {
        let stars_of =
            |number| Some(self.stars(&Origin::Campaign(number), campaign::district(number)?.par));
        (1..=campaign::LENGTH).filter_map(stars_of).sum()
    }

    /// The tier of dealt cities.
    pub fn tier(&self) -> Tier {
        Tier::named(&self.tier).unwrap_or(Tier::Easy)
    }

    /// Whether there is nothing to erase.
    pub fn is_empty(&self) -> bool {
        self.best.is_empty() && self.escaped_with_help.is_empty() && self.unfinished.is_empty()
    }

    /// The fewest steps in which a city was escaped unaided.
    pub fn best(&self, origin: &Origin) -> Option<u32> {
        self.best.get(&origin.result_name()?).copied()
    }

    /// Whether a city was escaped, with help or without.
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

    /// Whether a hint or the best route of a city has been shown.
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

    /// The attempt that was left half played in an origin's city.
    pub fn left_in(&self, origin: &Origin) -> Option<&Unfinished> {
        self.unfinished.iter().find(|left| left.origin == *origin)
    }

    /// Keeps an attempt in its origin's place, or empties that place.
    pub fn keep(&mut self, origin: &Origin, attempt: Option<Unfinished>) {
        self.unfinished.retain(|left| !left.origin.shares_place_with(origin));
        self.unfinished.extend(attempt);
    }
}
