//! The best scores with each set of options, and the games that can be watched again.

use snake::options::Options;
use snake::replay::Replay;

use super::games::{self, GAME, OPTIONS};
use super::played::Played;
use crate::db::{Db, Error, Result};
use crate::name::Name;
use crate::roster;

/// How many rows a table has.
pub(crate) const PLACES: usize = 5;

/// A row of a table of records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Who made it.
    pub name: Name,
    /// The score.
    pub score: u32,
}

/// The records with one set of options.
#[derive(Clone, Debug)]
struct Table {
    options: Options,
    /// The best first, and of equals the earlier.
    entries: Vec<Entry>,
    /// The game of the first entry.
    best: Option<Replay>,
}

/// Everybody's best scores, and one player's last game.
#[derive(Clone, Debug, Default)]
pub struct Records {
    tables: Vec<Table>,
    last: Option<Replay>,
}

impl Records {
    /// The player's last game.
    pub fn last_game(&self) -> Option<&Replay> {
        self.last.as_ref()
    }

    /// The best game with some options.
    pub fn best_game(&self, options: Options) -> Option<&Replay> {
        self.tables.iter().find(|table| table.options == options)?.best.as_ref()
    }

    /// The best scores with some options, the best first.
    pub fn table(&self, options: Options) -> &[Entry] {
        let table = self.tables.iter().find(|table| table.options == options);
        table.map_or(&[], |table| &table.entries)
    }

    /// Takes the player's new game, and gives its place from 1. A duel has none.
    pub fn enter(&mut self, player: &Name, game: &Played) -> Option<usize> {
        self.last = game.replay();
        self.rank(player, game)
    }

    fn rank(&mut self, player: &Name, game: &Played) -> Option<usize> {
        let Played { options, score, .. } = *game;
        if score == 0 {
            return None;
        }
        if self.table(options).is_empty() {
            self.tables.push(Table { options, entries: Vec::new(), best: None });
        }
        let table = self.tables.iter_mut().find(|table| table.options == options)?;
        let place = table.entries.iter().take_while(|entry| entry.score >= score).count();
        table.entries.insert(place, Entry { name: player.clone(), score });
        table.entries.truncate(PLACES);
        if place == 0 {
            table.best = game.replay();
        }
        (place < PLACES).then_some(place + 1)
    }
}

/// The records as a player sees them.
pub fn of(db: &Db<'_>, player: &Name) -> Result<Records> {
    let ranked = format!(
        "SELECT {GAME}, name, place FROM players JOIN snake_games ON players.id = player JOIN (
             SELECT id AS game,
                    row_number() OVER (PARTITION BY {OPTIONS} ORDER BY score DESC, played_at, id) AS place
             FROM snake_games WHERE score > 0) ON game = snake_games.id
         WHERE place <= {PLACES} ORDER BY place"
    );
    let rows = db.rows(&ranked, [], |row| {
        Ok((games::read_game(row)?, row.get::<_, Name>("name")?, row.get::<_, u32>("place")?))
    })?;
    let mut records = Records::default();
    for (game, name, place) in rows {
        if !game.has_possible_score() || (place == 1 && !game.has_possible_replay()) {
            return Err(Error::Damaged);
        }
        records.rank(&name, &game);
    }
    let latest = format!(
        "SELECT {GAME} FROM snake_games WHERE player = ? AND seed NOT NULL
         ORDER BY played_at DESC, id DESC LIMIT 1"
    );
    match db.rows(&latest, [roster::find(db, player)?], games::read_game)?.pop() {
        Some(last) if !last.has_possible_replay() => Err(Error::Damaged),
        last => Ok(Records { last: last.and_then(|last| last.replay()), ..records }),
    }
}
