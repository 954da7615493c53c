//! The table of Snake's games. Every score stays. A replay stays while it is its player's last, or
//! their best with its options.

use rusqlite::{Row, params};
use snake::options::Options;

use super::played::{Played, Steps};
use crate::db::{Db, Named, Result};
use crate::name::Name;
use crate::roster;

/// The columns that [`read_options`] reads.
pub(super) const OPTIONS: &str = "seats, field, speed, obstacles";

/// The columns that [`read_game`] reads.
pub(super) const GAME: &str =
    "seats, field, speed, obstacles, key, played_at, score, seed, headings";

/// Keeps a player's game, unless it is kept already.
pub fn add(db: &Db<'_>, player: &Name, game: &Played) -> Result<()> {
    add_all(db, player, std::slice::from_ref(game))
}

/// The same for several.
pub(crate) fn add_all(db: &Db<'_>, player: &Name, games: &[Played]) -> Result<()> {
    let player = roster::find_or_add(db, player)?;
    let insert = format!(
        "INSERT INTO snake_games ({GAME}, player) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO NOTHING"
    );
    for Played { key, played_at, options, score, steps } in games {
        db.run(
            &insert,
            params![
                Named(options.seats),
                Named(options.field),
                Named(options.speed),
                Named(options.obstacles),
                key,
                played_at,
                score,
                steps.as_ref().map(|steps| &steps.seed),
                steps.as_ref().map(|steps| &steps.headings),
                player,
            ],
        )?;
    }
    let prune = format!(
        "UPDATE snake_games SET seed = NULL, headings = NULL WHERE id IN (
             SELECT id FROM (
                 SELECT id, score,
                        row_number() OVER (ORDER BY played_at DESC, id DESC) AS age,
                        row_number() OVER (PARTITION BY {OPTIONS} ORDER BY score DESC, played_at, id) AS place
                 FROM snake_games WHERE player = ? AND seed NOT NULL)
             WHERE age > 1 AND (place > 1 OR score = 0))"
    );
    db.run(&prune, [player]).map(drop)
}

/// A player's best score with each set of options, the best first.
pub fn bests(db: &Db<'_>, player: &Name) -> Result<Vec<(Options, u32)>> {
    let query = format!(
        "SELECT {OPTIONS}, max(score) AS best FROM snake_games WHERE player = ? AND score > 0
         GROUP BY {OPTIONS} ORDER BY best DESC"
    );
    db.rows(&query, [roster::find(db, player)?], |row| Ok((read_options(row)?, row.get("best")?)))
}

/// All of a player's games, the earliest first.
pub(crate) fn of(db: &Db<'_>, player: &Name) -> Result<Vec<Played>> {
    let query = format!("SELECT {GAME} FROM snake_games WHERE player = ? ORDER BY played_at, id");
    db.rows(&query, [roster::find(db, player)?], read_game)
}

/// Deletes the scores that cannot have been made, and the replays that cannot have been played.
pub(crate) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("snake_games", GAME, |row| {
        read_game(row).ok().filter(Played::has_possible_score)
    })?;
    let games = db.rows(&format!("SELECT {GAME} FROM snake_games"), [], read_game)?;
    for game in games.iter().filter(|game| !game.has_possible_replay()) {
        db.run("UPDATE snake_games SET seed = NULL, headings = NULL WHERE key = ?", [&game.key])?;
    }
    Ok(())
}

fn read_options(row: &Row<'_>) -> rusqlite::Result<Options> {
    let (Named(seats), Named(field), Named(speed), Named(obstacles)) = row.try_into()?;
    Ok(Options { seats, field, speed, obstacles })
}

/// Reads a row that begins with [`GAME`].
pub(super) fn read_game(row: &Row<'_>) -> rusqlite::Result<Played> {
    let seed: Option<String> = row.get(7)?;
    Ok(Played {
        options: read_options(row)?,
        key: row.get(4)?,
        played_at: row.get(5)?,
        score: row.get(6)?,
        steps: seed.zip(row.get(8)?).map(|(seed, headings)| Steps { seed, headings }),
    })
}
