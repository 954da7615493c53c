//! The best scores of each setting, and the games that can be watched again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use snake::options::Options;
use snake::replay::Replay;
use snake::scoring::{self, POINTS_A_PILL};
use store::{Document, Place};

use super::choices::{Choices, StoredChoices, options_named, setting_name};

/// How many rows a table has.
const PLACES: usize = 5;

/// A row of a table of records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Who made it; it may be blank.
    pub name: String,
    /// The score.
    pub score: u32,
}

/// A replay and its player's name, as the file holds them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredReplay {
    /// As text, since TOML's numbers are too small for it.
    #[serde(with = "as_text")]
    seed: u64,
    headings: Vec<String>,
    options: StoredChoices,
}

impl StoredReplay {
    /// The stored form of a game that someone of this name played.
    pub fn new(replay: &Replay, name: &str) -> Self {
        let choices = Choices { name: name.to_owned(), options: replay.options };
        let options = StoredChoices::new(&choices);
        Self { seed: replay.seed, headings: replay.headings.clone(), options }
    }

    fn replay(&self) -> Option<Replay> {
        let options = self.options.options()?;
        Some(Replay { options, seed: self.seed, headings: self.headings.clone() })
    }

    /// The first snake's score, if this plays out as a game that is kept: to its end, or given up
    /// with a score.
    fn score(&self) -> Option<u32> {
        let game = self.replay()?.play()?;
        let score = scoring::score(&game, 0);
        (score > 0 || game.outcome().is_some()).then_some(score)
    }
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

/// The last game, and by the name of each setting its best game and its table.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    last: Option<StoredReplay>,
    best: BTreeMap<String, StoredReplay>,
    tables: BTreeMap<String, Vec<Entry>>,
}

impl Document for Records {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "snake-records.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.last.take_if(|replay| replay.score().is_none());
        self.tables.retain(|setting, table| {
            let Some(highest) = options_named(setting).and_then(scoring::highest_score) else {
                return false;
            };
            table.retain(|entry| {
                (1..=highest).contains(&entry.score) && entry.score.is_multiple_of(POINTS_A_PILL)
            });
            table.sort_by_key(|entry| Reverse(entry.score));
            table.truncate(PLACES);
            !table.is_empty()
        });
        for (setting, replay) in std::mem::take(&mut self.best) {
            self.restore_best(setting, replay);
        }
    }
}

impl Records {
    /// The last game that people played.
    pub fn last_game(&self) -> Option<Replay> {
        self.last.as_ref()?.replay()
    }

    /// The best game with some options.
    pub fn best_game(&self, options: Options) -> Option<Replay> {
        self.best.get(&setting_name(options))?.replay()
    }

    /// The best scores with some options, the best first.
    pub fn table(&self, options: Options) -> &[Entry] {
        self.tables.get(&setting_name(options)).map_or(&[], Vec::as_slice)
    }

    /// Keeps a game that people played, and gives its place from 1. A duel has none.
    pub fn enter(&mut self, replay: &StoredReplay, score: u32) -> Option<usize> {
        self.last = Some(replay.clone());
        self.rank(replay, score)
    }

    /// Keeps a sound replay if its score heads its table. It brings back a first row that was lost.
    fn restore_best(&mut self, setting: String, replay: StoredReplay) {
        let options = replay.options.choices().options;
        let Some(score) = replay.score().filter(|_| setting_name(options) == setting) else {
            return;
        };
        let first = self.table(options).first().map(|entry| entry.score);
        if first == Some(score) {
            self.best.insert(setting, replay);
        } else if first < Some(score) {
            self.rank(&replay, score);
        }
    }

    fn rank(&mut self, replay: &StoredReplay, score: u32) -> Option<usize> {
        let Choices { name, options } = replay.options.choices();
        if score == 0 || options.is_duel() {
            return None;
        }
        let table = self.tables.entry(setting_name(options)).or_default();
        let place = table.iter().take_while(|entry| entry.score >= score).count();
        table.insert(place, Entry { name: name.trim().to_owned(), score });
        table.truncate(PLACES);
        if place == 0 {
            self.best.insert(setting_name(options), replay.clone());
        }
        (place < PLACES).then_some(place + 1)
    }
}
