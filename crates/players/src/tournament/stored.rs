//! The tournaments' tables.

use draughts::{CaptureRule, Outcome};
use rusqlite::params;

use super::round_robin::{Pairing, Tournament, Verdict};
use crate::avatar::Avatar;
use crate::db::{Db, Error, Named, Result};
use crate::key::Key;
use crate::roster::{self, Id, Player};

/// Every tournament, the newest first.
pub fn all(db: &Db<'_>) -> Result<Vec<Tournament>> {
    let ids = db.column("SELECT id FROM tournaments ORDER BY id DESC", [])?;
    ids.into_iter().map(|id| read(db, id)).collect()
}

/// Keeps a new tournament, and adds any entrants who are not players yet.
pub fn add(db: &Db<'_>, tournament: &Tournament) -> Result<()> {
    let id = db.insert(
        "INSERT INTO tournaments (key, name, has_huff) VALUES (?, ?, ?)",
        params![tournament.key, tournament.name, tournament.rule == CaptureRule::Huff],
    )?;
    for (number, Player { name, .. }) in (0_u8..).zip(&tournament.entrants) {
        roster::add(db, name)?;
        let entrant = params![id, number, roster::find(db, name)?, name.as_str()];
        db.run("INSERT INTO entrants VALUES (?, ?, ?, ?)", entrant)?;
    }
    for pairing in &tournament.pairings {
        let [black, white] = pairing.entrants.map(|number| number as u8);
        db.run(
            "INSERT INTO pairings VALUES (?, ?, ?, ?, ?, ?)",
            params![
                id,
                pairing.round as u8,
                black,
                white,
                pairing.game_id,
                pairing.verdict.map(Named)
            ],
        )?;
    }
    Ok(())
}

/// Gives the pairing of a game the result that a person has entered, or none.
pub fn set_result(db: &Db<'_>, game_id: &Key, verdict: Option<Verdict>) -> Result<()> {
    db.run(
        "UPDATE pairings SET result = ? WHERE game_id = ?",
        params![verdict.map(Named), game_id],
    )?;
    if verdict.is_none() && db.exists("SELECT 1 FROM games WHERE game_id = ?", [game_id])? {
        // Its game has ended, so what is played now is another.
        db.run("UPDATE pairings SET game_id = ? WHERE game_id = ?", [&Key::random(), game_id])?;
    }
    Ok(())
}

/// Deletes a tournament. Its games stay in their players' histories.
pub fn delete(db: &Db<'_>, tournament: &Key) -> Result<()> {
    db.run("DELETE FROM tournaments WHERE key = ?", [tournament]).map(drop)
}

/// Enters the result of a game that has ended, if it is that of a pairing with none.
pub(crate) fn note_finished_game(db: &Db<'_>, game_id: &str, outcome: Outcome) -> Result<()> {
    let update = "UPDATE pairings SET result = ? WHERE game_id = ? AND result IS NULL";
    db.run(update, params![Named(Verdict::from(outcome)), game_id]).map(drop)
}

/// Gives one player's places to another, in the tournaments where that one has none.
pub(crate) fn merge(db: &Db<'_>, from: Id, into: Id) -> Result<()> {
    db.run(
        "UPDATE entrants SET player = ?2
         WHERE player = ?1 AND tournament NOT IN (SELECT tournament FROM entrants WHERE player = ?2)",
        [from, into],
    )
    .map(drop)
}

/// Deletes the tournaments that Recreo cannot have made.
pub(crate) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("tournaments", "id", |row| read(db, row.get(0).ok()?).ok())
}

fn read(db: &Db<'_>, id: i64) -> Result<Tournament> {
    let entrants = db.rows(
        "SELECT coalesce(players.name, entrants.name), avatar
         FROM entrants LEFT JOIN players ON players.id = player WHERE tournament = ? ORDER BY number",
        [id],
        |row| {
            let avatar = row.get::<_, Option<Named<Avatar>>>(1)?.map(|avatar| avatar.0);
            Ok(Player { name: row.get(0)?, avatar: avatar.unwrap_or_default() })
        },
    )?;
    let pairings = db.rows(
        "SELECT round, black, white, game_id, result FROM pairings WHERE tournament = ?
         ORDER BY round, black",
        [id],
        |row| {
            let number = |column| row.get::<_, u8>(column).map(usize::from);
            Ok(Pairing {
                round: number(0)?,
                entrants: [number(1)?, number(2)?],
                game_id: row.get(3)?,
                verdict: row.get::<_, Option<Named<Verdict>>>(4)?.map(|verdict| verdict.0),
            })
        },
    )?;
    let query = "SELECT key, name, has_huff FROM tournaments WHERE id = ?";
    let (key, name, has_huff) =
        db.rows(query, [id], |row| row.try_into())?.pop().ok_or(Error::Damaged)?;
    let rule = if has_huff { CaptureRule::Huff } else { CaptureRule::Compulsory };
    let tournament = Tournament { key, name, rule, entrants, pairings };
    if tournament.is_possible() { Ok(tournament) } else { Err(Error::Damaged) }
}
