//! The best results and the cities left half played.

use std::collections::BTreeMap;

use apocalipsis::Tier;
use serde::{Deserialize, Serialize};
use store::{Document, Place};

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
    /// The fewest steps in which each city was escaped.
    best: BTreeMap<String, u32>,
    /// The latest last.
    pub unfinished: Vec<Unfinished>,
}

impl Document for Progress {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "apocalipsis-progress.toml";
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn tier(&self) -> Tier {
        Tier::named(&self.tier).unwrap_or(Tier::Easy)
    }

    pub fn is_empty(&self) -> bool {
        self.best.is_empty() && self.unfinished.is_empty()
    }

    pub fn best(&self, origin: &Origin) -> Option<u32> {
        self.best.get(&origin.result_name()?).copied()
    }

    pub fn record(&mut self, origin: &Origin, steps: u32) {
        if let Some(name) = origin.result_name() {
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
