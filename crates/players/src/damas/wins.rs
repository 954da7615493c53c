//! The wins that count for the best times, and the five fastest winners.

use std::collections::HashSet;
use std::time::Duration;

use draughts_play::{Player, Table};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::seating::Opponent;
use crate::db::{Db, Result};
use crate::name::Name;
use crate::roster;

const PLACES: usize = 5;

const COLUMNS: &str = "game_id, name, milliseconds, used_undo, used_hint, opponent, level";

/// A game that a person won on the board, after beginning it with Play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub(crate) game_id: String,
    /// Who won it.
    pub name: Name,
    pub(crate) milliseconds: u64,
    /// Whether a move was taken back.
    pub used_undo: bool,
    /// Whether a hint or the analysis board was used.
    pub used_hint: bool,
    /// Who lost it.
    pub opponent: Opponent,
}

impl Win {
    /// The win that a game is, if it is one. A winner with no name is the window's player.
    pub fn of(table: &Table, player: &Name) -> Option<Self> {
        // The other computer may have kept the time, and could have given any.
        if table.remote_side().is_some() {
            return None;
        }
        let side = table.person_who_won().filter(|_| table.was_won_on_the_board())?;
        let name = match table.player(side) {
            Player::Person(Some(name)) => Name::new(name),
            _ => None,
        };
        Some(Self {
            game_id: table.id.clone()?,
            name: name.unwrap_or_else(|| player.clone()),
            milliseconds: table.clock.elapsed().as_millis() as u64,
            used_undo: table.used_undo,
            used_hint: table.used_hint,
            opponent: match table.player(side.opponent()) {
                Player::Computer(level) => Opponent::Level(level.number()),
                person => Opponent::Person(person.name_in_files().to_owned()),
            },
        })
    }

    /// How long the game took.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    /// Whether Recreo can have written it.
    pub(crate) fn is_possible(&self) -> bool {
        self.opponent.exists() && i64::try_from(self.milliseconds).is_ok()
    }
}

/// The five fastest people, each with their best win. Of equal times, the earlier is ahead.
#[derive(Clone, Debug, Default)]
pub struct BestTimes {
    /// The wins, the fastest first.
    pub table: Vec<Win>,
    /// The games that have a win. Each counts once.
    counted: HashSet<String>,
}

impl BestTimes {
    /// Takes a new win, and gives its place from 0 if the table now shows it.
    pub fn enter(&mut self, win: &Win) -> Option<usize> {
        if !self.counted.insert(win.game_id.clone()) {
            return None;
        }
        let ahead = self.table.iter().take_while(|own| own.milliseconds <= win.milliseconds);
        let place = ahead.clone().count();
        if place == PLACES || ahead.clone().any(|own| own.name == win.name) {
            return None;
        }
        self.table.retain(|own| own.name != win.name);
        self.table.insert(place, win.clone());
        self.table.truncate(PLACES);
        Some(place)
    }
}

/// The best times of all the players.
pub fn best_times(db: &Db<'_>) -> Result<BestTimes> {
    let query = format!(
        "SELECT {COLUMNS} FROM players JOIN wins ON wins.id =
             (SELECT id FROM wins WHERE player = players.id ORDER BY milliseconds, id LIMIT 1)
         ORDER BY milliseconds, wins.id LIMIT {PLACES}"
    );
    let mut table = db.rows(&query, [], read_win)?;
    for win in &mut table {
        if let Opponent::Person(as_played) = &mut win.opponent
            && let Some(name) = Name::new(as_played)
            && let Some(player) = roster::named(db, &name)?
        {
            *as_played = player.name.into();
        }
    }
    let counted = db.column("SELECT game_id FROM wins", [])?.into_iter().collect();
    Ok(BestTimes { table, counted })
}

/// Keeps a win, unless its game has one.
pub fn add(db: &Db<'_>, win: &Win) -> Result<()> {
    let player = roster::find_or_add(db, &win.name)?;
    let (opponent, level) = match &win.opponent {
        Opponent::Person(name) => (Some(name), None),
        Opponent::Level(number) => (None, Some(number)),
    };
    db.run(
        "INSERT INTO wins (game_id, player, milliseconds, used_undo, used_hint, opponent, level)
         VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        params![
            win.game_id,
            player,
            win.milliseconds as i64,
            win.used_undo,
            win.used_hint,
            opponent,
            level
        ],
    )
    .map(drop)
}

/// Every win of a player, the earliest first.
pub fn of(db: &Db<'_>, player: &Name) -> Result<Vec<Win>> {
    let query = format!(
        "SELECT {COLUMNS} FROM wins JOIN players ON players.id = player WHERE player = ? ORDER BY wins.id"
    );
    db.rows(&query, [roster::find(db, player)?], read_win)
}

fn read_win(row: &Row<'_>) -> rusqlite::Result<Win> {
    Ok(Win {
        game_id: row.get(0)?,
        name: row.get(1)?,
        milliseconds: row.get::<_, i64>(2)?.unsigned_abs(),
        used_undo: row.get(3)?,
        used_hint: row.get(4)?,
        opponent: match row.get(5)? {
            Some(name) => Opponent::Person(name),
            None => Opponent::Level(row.get(6)?),
        },
    })
}
