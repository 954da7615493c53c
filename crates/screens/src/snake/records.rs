//! The best scores of each setting, and the games that can be watched again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use snake::{Direction, Game};
use store::{Document, Place};

use super::Options;

const PLACES: usize = 5;
pub(super) const POINTS_A_PILL: u32 = 10;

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

impl Replay {
    /// The first snake's score, if this plays out as a game that is kept: to its end, or given up
    /// with a score.
    fn score(&self) -> Option<u32> {
        let mut game = Game::new(self.options.setup(self.seed)).ok()?;
        let steps = self.headings.first()?.len();
        let fits = self.options.are_offered()
            && self.headings.len() == game.snakes().len()
            && self.headings.iter().all(|keys| keys.len() == steps);
        if !fits {
            return None;
        }
        for step in 0..steps {
            if game.outcome().is_some() {
                return None;
            }
            let heading = |keys: &String| Direction::from_key(keys.as_bytes()[step].into());
            let headings: Vec<_> = self.headings.iter().map(heading).collect::<Option<_>>()?;
            game.step(&headings);
        }
        let score = game.snakes()[0].eaten * POINTS_A_PILL;
        (score > 0 || game.outcome().is_some()).then_some(score)
    }
}

/// The score for filling a setting's field as if it had no obstacles. A duel keeps no scores.
fn highest_score(setting: &str) -> Option<u32> {
    let options = Options::of_setting(setting).filter(|options| !options.is_duel())?;
    let setup = options.setup(0);
    let length = Game::new(setup).ok()?.snakes()[0].body.len() as u32;
    Some((setup.width * setup.height - length) * POINTS_A_PILL)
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

    fn drop_impossible(&mut self) {
        self.last.take_if(|replay| replay.score().is_none());
        self.tables.retain(|setting, table| {
            let Some(highest) = highest_score(setting) else { return false };
            table.retain(|entry| {
                (1..=highest).contains(&entry.score) && entry.score.is_multiple_of(POINTS_A_PILL)
            });
            table.sort_by_key(|entry| Reverse(entry.score));
            table.truncate(PLACES);
            !table.is_empty()
        });
        for (setting, replay) in std::mem::take(&mut self.best) {
            if let Some(score) = replay.score().filter(|_| replay.options.setting() == setting) {
                self.restore_best(replay, score);
            }
        }
    }
}

impl Records {
    /// Keeps a sound replay if its score heads its table. It brings back a first row that was lost.
    fn restore_best(&mut self, replay: Replay, score: u32) {
        let setting = replay.options.setting();
        let first = self.tables.get(&setting).and_then(|table| table.first());
        match first.map(|entry| entry.score) {
            Some(first) if first > score => {}
            Some(first) if first == score => _ = self.best.insert(setting, replay),
            _ => _ = self.rank(&replay, score),
        }
    }

    /// Keeps a game that people played, and gives its place from 1. A duel has none.
    pub fn enter(&mut self, replay: &Replay, score: u32) -> Option<usize> {
        self.last = Some(replay.clone());
        self.rank(replay, score)
    }

    fn rank(&mut self, replay: &Replay, score: u32) -> Option<usize> {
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
