//! Reading and searching a player's finished games.

use std::collections::HashMap;
use std::time::Duration;

use draughts::Side;
use draughts_engine::Level;
use draughts_play::Saved;
use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::seating::{self, Colour, Score};
use crate::date::Date;
use crate::db::{Db, Named, Result};
use crate::key::Key;
use crate::name::{Name, plain};
use crate::roster;

/// What the players of the game `games.id` are called now, Black and then White, if they are known.
const PRESENT_NAMES: &str = "
    (SELECT name FROM seats JOIN players ON players.id = player WHERE game = games.id AND side = 'black'),
    (SELECT name FROM seats JOIN players ON players.id = player WHERE game = games.id AND side = 'white')";

/// A game as a player's history lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// What it is stored under.
    pub key: Key,
    /// The day on which it ended.
    pub date: Option<Date>,
    /// The names of Black and White.
    pub names: [String; 2],
    /// The computer's side and level, if it played.
    pub computer: Option<(Side, Level)>,
    /// The player's side, unless they had neither or both.
    pub side: Option<Side>,
    /// Who won, unless it was drawn.
    pub winner: Option<Side>,
    /// How long it took.
    pub time: Duration,
    /// How many numbered moves it has.
    pub moves: u32,
    /// Its tournament and its opening, where it has them.
    pub occasion: String,
    /// Whether it has a review or comments.
    pub has_notes: bool,
}

impl Listing {
    /// How it went for the player.
    pub fn score(&self) -> Option<Score> {
        Some(match (self.side?, self.winner) {
            (_, None) => Score::Drawn,
            (side, Some(winner)) if side == winner => Score::Won,
            _ => Score::Lost,
        })
    }
}

/// Whose games a search is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Against {
    /// Anybody's.
    #[default]
    Anybody,
    /// Those against people.
    People,
    /// Those against the computer.
    Computer,
    /// Those against one level.
    Level(Level),
}

/// What to look for in a history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Words that must each be in a name, the date or the occasion. Case and accents do not count.
    pub words: String,
    /// How the games must have gone.
    pub score: Option<Score>,
    /// Whom they must have been against.
    pub against: Against,
}

/// A player's finished games, ready to be searched.
#[derive(Debug, Default)]
pub struct History {
    /// The games, the newest first.
    pub games: Vec<Listing>,
    /// The words that find each.
    words: Vec<String>,
}

impl History {
    /// The places of the games that a search finds.
    pub fn search(&self, search: &Search) -> Vec<usize> {
        let wanted = plain(&search.words).replace(['.', '/'], "-");
        let wanted: Vec<_> = wanted.split_whitespace().collect();
        let is_found = |&place: &usize| {
            let game = &self.games[place];
            let level = game.computer.map(|(_, level)| level);
            let is_against = match search.against {
                Against::Anybody => true,
                Against::People => level.is_none(),
                Against::Computer => level.is_some(),
                Against::Level(wanted) => level == Some(wanted),
            };
            is_against
                && search.score.is_none_or(|score| game.score() == Some(score))
                && wanted.iter().all(|word| self.words[place].contains(word))
        };
        (0..self.games.len()).filter(is_found).collect()
    }
}

/// How many games a player's history has.
pub fn count(db: &Db<'_>, player: &Name) -> Result<u32> {
    let query = "SELECT count(*) FROM seats WHERE player = ?";
    Ok(db.value(query, [roster::find(db, player)?])?.unwrap_or(0))
}

/// A player's history.
pub fn of(db: &Db<'_>, player: &Name) -> Result<History> {
    let query = format!(
        "SELECT key, date, black, white, computer, games.level, own.side, winner, milliseconds,
                moves, occasion, has_notes, {PRESENT_NAMES}
         FROM seats own JOIN games ON games.id = own.game
         WHERE own.player = ? ORDER BY own.ended_at DESC, own.game DESC"
    );
    let games = db.rows(&query, [roster::find(db, player)?], read_listing)?;
    // Names and occasions come again and again, and are slow to reduce.
    let mut reduced: HashMap<&str, String> = HashMap::new();
    let mut words = Vec::new();
    for game in &games {
        let mut own = game.date.map(|date| date.written('-')).unwrap_or_default();
        for text in [&game.names[0], &game.names[1], &game.occasion] {
            own.push(' ');
            own += reduced.entry(text).or_insert_with(|| plain(text).replace(['.', '/'], "-"));
        }
        words.push(own);
    }
    Ok(History { games, words })
}

/// One game, unless it is gone.
pub fn game(db: &Db<'_>, key: &Key) -> Result<Option<Saved>> {
    let query = format!(
        "SELECT pdn, {PRESENT_NAMES} FROM games JOIN game_texts ON game = games.id WHERE key = ?"
    );
    Ok(db.rows(&query, [key], read_game)?.pop())
}

/// The games of one player or of all as PDN, the oldest first.
pub fn texts(db: &Db<'_>, player: Option<&Name>) -> Result<Vec<String>> {
    let id = player.map(|player| roster::find(db, player)).transpose()?;
    let query = format!(
        "SELECT pdn, {PRESENT_NAMES} FROM games JOIN game_texts ON game = games.id
         WHERE ?1 OR games.id IN (SELECT game FROM seats WHERE player = ?2)
         ORDER BY ended_at, games.id"
    );
    db.rows(&query, (id.is_none(), id.flatten()), |row| Ok(read_game(row)?.record.to_string()))
}

fn read_game(row: &Row<'_>) -> rusqlite::Result<Saved> {
    let game = seating::read_game(&row.get::<_, String>(0)?, &[row.get(1)?, row.get(2)?]);
    Ok(game.ok_or(FromSqlError::InvalidType)?)
}

fn read_listing(row: &Row<'_>) -> rusqlite::Result<Listing> {
    let side = |column: usize| -> rusqlite::Result<Option<Side>> {
        let colour = row.get::<_, Option<Named<Colour>>>(column)?;
        Ok(colour.map(|colour| Side::from(colour.0)))
    };
    let name = |present: usize, as_played: usize| {
        row.get::<_, Option<String>>(present)?.map_or_else(|| row.get(as_played), Ok)
    };
    Ok(Listing {
        key: row.get(0)?,
        date: row.get::<_, Option<u32>>(1)?.map(Date::from_number),
        names: [name(12, 2)?, name(13, 3)?],
        computer: side(4)?.zip(seating::level_in(row, 5)?),
        side: side(6)?,
        winner: side(7)?,
        time: Duration::from_millis(row.get::<_, i64>(8)?.unsigned_abs()),
        moves: row.get(9)?,
        occasion: row.get(10)?,
        has_notes: row.get(11)?,
    })
}
