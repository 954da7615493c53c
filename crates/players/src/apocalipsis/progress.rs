//! The best results, the cities left half played and those that the player has made.

use std::collections::{BTreeMap, BTreeSet};

use apocalipsis::campaign::{self, AIDED_STARS, HELPED_STARS, Place, stars};
use apocalipsis::{City, Tier};
use serde::{Deserialize, Serialize};

use super::origin::{Origin, Unfinished};

/// How many helped cities are remembered. The oldest outside the story makes room.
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
    /// The fewest steps in which each city of the story was escaped after an undo or a hint.
    pub(crate) aided: BTreeMap<String, u32>,
    /// The latest last.
    pub unfinished: Vec<Unfinished>,
    /// The texts of the cities made in the editor, the oldest first.
    pub(crate) own_cities: Vec<String>,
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
        for texts in [&mut self.helped, &mut self.own_cities] {
            texts.retain(|text| text.parse::<City>().is_ok_and(|city| city.to_string() == *text));
        }
        self.escaped_with_help
            .retain(|name| Origin::of_result(name).is_some_and(|origin| origin.exists()));
        for results in [&mut self.best, &mut self.aided] {
            results.retain(|name, &mut steps| {
                Origin::of_result(name).is_some_and(|origin| origin.can_be_escaped_in(steps))
            });
        }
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
        for (own, others) in [(&mut self.best, &other.best), (&mut self.aided, &other.aided)] {
            for (name, &steps) in others {
                keep_fewest(own, name.clone(), steps);
            }
        }
        for text in &other.own_cities {
            if !self.own_cities.contains(text) {
                self.own_cities.push(text.clone());
            }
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

    /// The stars of all the story's cities together.
    pub fn campaign_stars(&self) -> u32 {
        Place::all().map(|place| self.stars(place)).sum()
    }

    /// The tier of dealt cities.
    pub fn tier(&self) -> Tier {
        Tier::named(&self.tier).unwrap_or(Tier::Easy)
    }

    /// Whether there is nothing to erase.
    pub fn is_empty(&self) -> bool {
        self.best.is_empty()
            && self.aided.is_empty()
            && self.escaped_with_help.is_empty()
            && self.unfinished.is_empty()
    }

    /// Erases all but the cities that the player has made.
    pub fn erase(&mut self) {
        *self = Self { own_cities: std::mem::take(&mut self.own_cities), ..Self::default() };
    }

    /// The fewest steps in which a city was escaped unaided.
    pub fn best(&self, origin: &Origin) -> Option<u32> {
        self.best.get(&origin.result_name()?).copied()
    }

    /// Whether a city was escaped, with help or without.
    pub fn has_escaped(&self, origin: &Origin) -> bool {
        origin.result_name().is_some_and(|name| {
            self.best.contains_key(&name)
                || self.aided.contains_key(&name)
                || self.escaped_with_help.contains(&name)
        })
    }

    /// The stars of the best escape from a city of the story, or 0.
    pub fn stars(&self, place: Place) -> u32 {
        let name = place.id();
        let earned =
            |results: &BTreeMap<String, u32>| Some(stars(*results.get(&name)?, place.par()?));
        let aided = earned(&self.aided).map(|stars| stars.min(AIDED_STARS));
        let helped = self.escaped_with_help.contains(&name).then_some(HELPED_STARS);
        earned(&self.best).max(aided).max(helped).unwrap_or(0)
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

    /// Keeps an escape. One that follows help or an undo is no best result, however short.
    pub fn record(&mut self, origin: &Origin, city: &City, steps: u32, has_undone: bool) {
        let Some(name) = origin.result_name() else { return };
        if !has_undone && !self.was_helped_in(city) {
            keep_fewest(&mut self.best, name, steps);
        } else if origin.place().is_some() {
            keep_fewest(&mut self.aided, name, steps);
        } else {
            self.escaped_with_help.insert(name);
        }
    }

    /// The cities made in the editor, the oldest first.
    pub fn own_cities(&self) -> Vec<City> {
        self.own_cities.iter().filter_map(|text| text.parse().ok()).collect()
    }

    /// Puts a city of the player's own in the place of another. Either may be none.
    pub fn replace_own_city(&mut self, old: Option<City>, new: Option<City>) {
        let old = old.map(|city| city.to_string());
        let place = self.own_cities.iter().position(|text| Some(text) == old.as_ref());
        let end = self.own_cities.len();
        let replaced = place.map_or(end..end, |place| place..place + 1);
        self.own_cities.splice(replaced, new.map(|city| city.to_string()));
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

fn keep_fewest(results: &mut BTreeMap<String, u32>, name: String, steps: u32) {
    results.entry(name).and_modify(|fewest| *fewest = steps.min(*fewest)).or_insert(steps);
}
