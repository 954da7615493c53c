//! The files of Snake, which gave each option as its place in a list.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use snake::options::Options;
use snake::play::Mode;
use snake::replay::Replay;
use store::{Document, Place};

use crate::db::{Db, Result};
use crate::key::Key;
use crate::name::Name;
use crate::snake::games;
use crate::snake::played::{self, Played};
use crate::snake::records::PLACES;

/// The name and the options of a game.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// It may be blank.
    pub name: String,
    answers: [usize; 4],
}

impl Document for Choices {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "snake.toml";
    const VERSION: u32 = 1;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct StoredReplay {
    seed: String,
    headings: Vec<String>,
    options: Choices,
}

impl StoredReplay {
    /// Its game, unless it cannot have been played.
    fn played(&self) -> Option<Played> {
        let options = Options::of_places(self.options.answers)?;
        let replay = Replay {
            mode: Mode::Classic(options),
            seed: self.seed.parse().ok()?,
            headings: self.headings.clone(),
        };
        Some(Played::new(options, &replay, played::final_score(&replay)?))
    }
}

#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    score: u32,
}

impl Entry {
    fn played(&self, options: Options) -> Played {
        Played { key: Key::random(), played_at: 0, options, score: self.score, steps: None }
    }
}

/// The last game, and by the name of each setting, such as `0-1-1-1`, its best game and its table.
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
        self.last.take_if(|replay| replay.played().is_none());
        self.tables.retain(|setting, table| {
            let Some(options) = options_of(setting) else { return false };
            table.retain(|entry| entry.score > 0 && entry.played(options).has_possible_score());
            table.sort_by_key(|entry| Reverse(entry.score));
            table.truncate(PLACES);
            !table.is_empty()
        });
        self.best.retain(|setting, replay| {
            let highest = self.tables.get(setting).map_or(1, |table| table[0].score);
            let is_best =
                |game: Played| game.score >= highest && Some(game.options) == options_of(setting);
            replay.played().is_some_and(is_best)
        });
    }
}

impl Records {
    /// Gives each score and replay to the player that it names, or else to the heir.
    pub fn take_in(&self, db: &Db<'_>, heir: &Name) -> Result<()> {
        let player = |name: &str| Name::new(name).unwrap_or_else(|| heir.clone());
        let mut games = Vec::new();
        for (setting, table) in &self.tables {
            let Some(options) = options_of(setting) else { continue };
            games.extend(table.iter().map(|entry| (player(&entry.name), entry.played(options))));
        }
        let last = self.last.as_ref();
        let bests = self.best.values().filter(|&best| Some(best) != last);
        let mut last_place = None;
        for replay in bests.chain(last) {
            let Some(game) = replay.played() else { continue };
            let name = player(&replay.options.name);
            let is_its_row = |(own, row): &(Name, Played)| {
                *own == name
                    && row.options == game.options
                    && row.score == game.score
                    && row.steps.is_none()
            };
            // Of equal rows, the best game is the first and the last game is the last.
            let is_last = Some(replay) == last;
            let mut rows = games.iter();
            let row = if is_last { rows.rposition(is_its_row) } else { rows.position(is_its_row) };
            let place = row.unwrap_or(games.len());
            match row {
                Some(place) => games[place].1 = game,
                None => games.push((name, game)),
            }
            last_place = is_last.then_some(place);
        }
        for (place, (name, game)) in games.iter_mut().enumerate() {
            // No times were stored. The last game need only come after the others.
            game.played_at = i64::from(Some(place) == last_place);
            game.key =
                Key::of_content(&format!("{place} {name} {:?} {}", game.options, game.score));
        }
        games.iter().try_for_each(|(name, game)| games::add(db, name, game))
    }
}

fn options_of(setting: &str) -> Option<Options> {
    let places: Option<Vec<usize>> = setting.split('-').map(|place| place.parse().ok()).collect();
    Options::of_places(places?.try_into().ok()?)
}
