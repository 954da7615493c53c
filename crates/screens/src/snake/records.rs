//! The best scores of each setting, and the games that can be watched again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use store::{Document, Place};

use super::Options;

const PLACES: usize = 5;

/// A row of a table of records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Who made it; it may be blank.
    pub name: String,
    /// The score.
    pub score: u32,
}

/// A whole game: its seed and its turns.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    /// As text, since TOML's numbers are too small for it.
    #[serde(with = "as_text")]
    pub(super) seed: u64,
    /// Each snake's heading at each step, as `URDL`.
    pub(super) headings: Vec<String>,
    /// What was chosen for it.
    pub options: Options,
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Records {
    pub last: Option<Replay>,
    /// By setting.
    pub best: BTreeMap<String, Replay>,
    pub tables: BTreeMap<String, Vec<Entry>>,
}

impl Document for Records {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "snake-records.toml";
    const VERSION: u32 = 1;
}

impl Records {
    /// Keeps a game that people played, and gives its place from 1. A duel has none.
    pub fn enter(&mut self, replay: &Replay, score: u32) -> Option<usize> {
        self.last = Some(replay.clone());
        let options = &replay.options;
        let score = Some(score).filter(|&score| score > 0 && !options.is_duel())?;
        let table = self.tables.entry(options.setting()).or_default();
        let place = table.iter().take_while(|entry| entry.score >= score).count();
        table.insert(place, Entry { name: options.name.trim().to_owned(), score });
        table.truncate(PLACES);
        if place == 0 {
            self.best.insert(options.setting(), replay.clone());
        }
        (place < PLACES).then_some(place + 1)
    }
}
