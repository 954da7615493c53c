//! Putting finished games into players' histories, and taking them out.

use draughts::{Outcome, Position, Side};
use draughts_play::Saved;
use rusqlite::params;

use super::rating::{self, Strength};
use super::seating::{self, Colour, SIDES, Score};
use crate::date::{self, Date};
use crate::db::{Db, Named, Result};
use crate::key::Key;
use crate::name::Name;
use crate::roster::{self, Id};
use crate::tournament;

/// A game is rated only if each side has moved.
const FEWEST_RATED_PLIES: usize = 2;

/// A game that has ended.
#[derive(Clone, Debug)]
pub struct Finished {
    /// What it is stored under.
    pub key: Key,
    /// The game.
    pub game: Saved,
    /// The day on which it ended.
    pub date: Option<Date>,
    /// The moment.
    pub(crate) ended_at: i64,
}

impl Finished {
    /// A game that has just ended.
    pub fn new(game: Saved, today: Option<Date>) -> Self {
        Self { key: Key::random(), game, date: today, ended_at: date::now() }
    }

    /// Whether it is a fair test of its players: begun with Play, and with no undo or hint.
    pub fn is_fair(&self) -> bool {
        let Saved { record, extras } = &self.game;
        extras.id.is_some()
            && record.start() == Position::START
            && record.plies() >= FEWEST_RATED_PLIES
            && !extras.used_undo
            && !extras.used_hint
    }
}

/// Adds a game to the histories of its players. If it was begun with Play, any that are not known
/// are added. A game with no known player goes to `keeper`, in whose window it ended.
pub fn add(db: &Db<'_>, finished: &Finished, keeper: &Name) -> Result<()> {
    let Saved { record, extras } = &finished.game;
    let Some(outcome) = record.outcome() else { return Ok(()) };
    let has_ended_before = db.exists("SELECT 1 FROM games WHERE game_id = ?", [&extras.id])?;
    let is_rated = finished.is_fair() && !has_ended_before;

    let mut seats = Vec::new();
    let names = seating::names_in(record);
    for (side, name) in SIDES.into_iter().zip(&names) {
        let player = match name {
            Some(name) if extras.id.is_some() => Some(roster::find_or_add(db, name)?),
            Some(name) => roster::find(db, name)?,
            None => None,
        };
        let opponent = match (extras.computer, &names[side.opponent() as usize]) {
            (Some((_, level)), _) if is_rated => Some(Strength::of_level(level)),
            (None, Some(other)) if is_rated => Some(rating::of(db, other)?.strength),
            _ => None,
        };
        seats.extend(player.map(|player| Seat { player, side: Some(side), opponent }));
    }
    match seats[..] {
        [] => seats.push(Seat::onlooker(roster::find_or_add(db, keeper)?)),
        [black, white] if black.player == white.player => {
            seats = vec![Seat::onlooker(black.player)]
        }
        _ => {}
    }
    store(db, finished, &seats)?;
    match &extras.id {
        Some(id) => tournament::stored::note_finished_game(db, id, outcome),
        None => Ok(()),
    }
}

/// Adds another try from a mistake to the history of whoever made it. It is nobody's result.
pub fn add_retry(db: &Db<'_>, finished: &Finished, player: &Name) -> Result<()> {
    store(db, finished, &[Seat::onlooker(roster::find_or_add(db, player)?)])
}

/// Replaces a game's text with one that has its review or its comments.
pub fn annotate(db: &Db<'_>, key: &Key, pdn: &str) -> Result<()> {
    let update = "UPDATE game_texts SET pdn = ? WHERE game = (SELECT id FROM games WHERE key = ?)";
    db.run(update, params![pdn, key])?;
    db.run("UPDATE games SET has_notes = 1 WHERE key = ?", [key]).map(drop)
}

/// Takes a game out of a player's history. It stays in their opponent's.
pub fn remove(db: &Db<'_>, key: &Key, player: &Name) -> Result<()> {
    let game: Option<i64> = db.value("SELECT id FROM games WHERE key = ?", [key])?;
    db.run("DELETE FROM seats WHERE game = ? AND player = ?", [game, roster::find(db, player)?])?;
    let unseated =
        "DELETE FROM games WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = ?1)";
    db.run(unseated, [game]).map(drop)
}

/// A player's part in a game.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub player: Id,
    pub side: Option<Side>,
    /// The opponent's strength, if the game is rated.
    pub opponent: Option<Strength>,
}

impl Seat {
    /// That of a player who had neither side, or both.
    fn onlooker(player: Id) -> Self {
        Self { player, side: None, opponent: None }
    }
}

/// Stores a game and its seats, but for any that are there already.
pub(crate) fn store(db: &Db<'_>, finished: &Finished, seats: &[Seat]) -> Result<()> {
    let Saved { record, extras } = &finished.game;
    let Some(outcome) = record.outcome() else { return Ok(()) };
    let known = db.value("SELECT id FROM games WHERE key = ?", [&finished.key])?;
    let game = known.map_or_else(|| insert(db, finished, outcome), Ok)?;
    // A game from a set-up position or from somebody's file says nothing of how a player fares.
    let is_a_result = extras.id.is_some() && record.start() == Position::START;
    for seat in seats {
        db.run(
            "INSERT OR IGNORE INTO seats SELECT ?, ended_at, id, ?, ?, ?, ?, ? FROM games WHERE id = ?",
            params![
                seat.player,
                seat.side.map(|side| Named(Colour::from(side))),
                seat.side.filter(|_| is_a_result).map(|side| Named(Score::of(side, outcome))),
                extras.computer.map(|(_, level)| level.number()),
                seat.opponent.map(|opponent| opponent.rating),
                seat.opponent.map(|opponent| opponent.deviation),
                game,
            ],
        )?;
    }
    Ok(())
}

fn insert(db: &Db<'_>, finished: &Finished, outcome: Outcome) -> Result<i64> {
    let Saved { record, extras } = &finished.game;
    let tags = record.tags();
    let event = tags.get("Event").filter(|&event| event != draughts_play::CASUAL_EVENT);
    let occasion: Vec<_> = [event, tags.get("Opening")].into_iter().flatten().collect();
    let winner = SIDES.into_iter().find(|&side| Score::of(side, outcome) == Score::Won);
    let game = db.insert(
        "INSERT INTO games (key, game_id, ended_at, date, black, white, computer, level, winner,
                            milliseconds, moves, occasion, has_notes)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        params![
            finished.key,
            extras.id,
            finished.ended_at,
            finished.date.map(Date::number),
            tags.player(Side::Black).unwrap_or("?"),
            tags.player(Side::White).unwrap_or("?"),
            extras.computer.map(|(side, _)| Named(Colour::from(side))),
            extras.computer.map(|(_, level)| level.number()),
            winner.map(|side| Named(Colour::from(side))),
            extras.elapsed.as_millis() as i64,
            draughts_play::numbered_moves(record.start().turn(), record.plies()) as i64,
            occasion.join(" · "),
        ],
    )?;
    db.run("INSERT INTO game_texts VALUES (?, ?)", params![game, record.to_string()])?;
    Ok(game)
}

pub(super) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("game_texts", "pdn", |row| {
        seating::read_game(&row.get::<_, String>(0).ok()?, &[None, None])?.record.outcome()
    })?;
    db.run("DELETE FROM games WHERE id NOT IN (SELECT game FROM game_texts)", []).map(drop)
}
