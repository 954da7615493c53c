//! Games in progress. Each window writes only the row of its own key, so none loses another's.

use draughts_play::{Extras, Table};
use rusqlite::{ToSql, params};
use serde::{Deserialize, Serialize};

use super::seating;
use crate::date;
use crate::db::{Db, Error, Result};
use crate::key::Key;
use crate::name::Name;
use crate::roster;

/// A game in progress, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// What it is stored under.
    pub key: Key,
    /// The whole game as a `.dam`.
    pub(crate) pdn: String,
    /// How many of its steps were on the board; the rest had been undone.
    pub(crate) steps: u32,
    /// Whether the player has also saved it in a file.
    pub(crate) is_saved: bool,
    pub(crate) changed_at: i64,
    /// Its link to another computer, if it has one. That holds a secret, and stays here.
    #[serde(skip)]
    pub link: Option<String>,
}

impl Snapshot {
    /// A game as it stands now.
    pub fn new(key: Key, table: &Table, is_saved: bool) -> Self {
        let pdn = table.record().to_string();
        let steps = table.game.cursor() as u32;
        Self { key, pdn, steps, is_saved, changed_at: date::now(), link: None }
    }

    /// Whether the two differ in more than their clocks.
    pub fn has_moved_on_from(&self, other: &Self) -> bool {
        self.steps != other.steps
            || self.is_saved != other.is_saved
            || self.link != other.link
            || Extras::untimed(&self.pdn).ne(Extras::untimed(&other.pdn))
    }

    /// The game on its board with its players called so, unless it is damaged.
    pub(crate) fn table(&self, names: &[Option<Name>; 2]) -> Option<Table> {
        let mut table = Table::from_saved(seating::read_game(&self.pdn, names)?);
        for _ in 0..self.steps {
            table.game.redo()?;
        }
        Some(Table { has_ended: false, ..table })
    }
}

/// A game that waits to be resumed.
#[derive(Clone, Debug)]
pub struct Unfinished {
    /// What it is stored under.
    pub key: Key,
    /// The game.
    pub table: Table,
    /// Whether the player has also saved it in a file.
    pub is_saved: bool,
    /// Its link to another computer, if it has one.
    pub link: Option<String>,
}

impl Unfinished {
    /// Whether it was saved and closed, and a table has the same game, opened from that file.
    pub fn gives_way_to(&self, table: &Table) -> bool {
        self.is_saved && table.id.is_some() && self.table.id == table.id
    }
}

/// A player's games that no window is playing, the latest first.
pub fn waiting(db: &Db<'_>, player: &Name) -> Result<Vec<Unfinished>> {
    free_games(rows_of(db, player)?)
}

/// Where a game that has not ended is.
#[derive(Clone, Debug)]
pub enum Stage {
    /// Nowhere yet.
    NotBegun,
    /// It waits to be resumed.
    Waiting(Box<Unfinished>),
    /// A window is playing it.
    OnABoard,
}

/// Where the game with an id is, whoever's it is.
pub fn stage_of(db: &Db<'_>, game_id: &Key) -> Result<Stage> {
    let rows = rows_where(db, "game_id = ?", game_id)?;
    if rows.iter().any(|(_, _, process)| !is_free(process.as_deref())) {
        return Ok(Stage::OnABoard);
    }
    let latest = free_games(rows)?.into_iter().next();
    Ok(latest.map_or(Stage::NotBegun, |game| Stage::Waiting(Box::new(game))))
}

fn free_games(rows: Vec<StoredRow>) -> Result<Vec<Unfinished>> {
    let mut games = Vec::new();
    for (snapshot, names, process) in rows {
        if is_free(process.as_deref()) {
            let table = snapshot.table(&names).ok_or(Error::Damaged)?;
            let Snapshot { key, is_saved, link, .. } = snapshot;
            games.push(Unfinished { key, table, is_saved, link });
        }
    }
    Ok(games)
}

/// Keeps a game that is on a board of this process, for its players. One that they did not begin
/// with Play is also kept for the window's.
pub fn keep(db: &Db<'_>, game: &Snapshot, keeper: &Name) -> Result<()> {
    let Some(table) = game.table(&[None, None]) else { return Ok(()) };
    // See `Unfinished::gives_way_to`.
    let replaced =
        "DELETE FROM unfinished_games WHERE game_id = ? AND is_saved AND process IS NULL";
    db.run(replaced, [&table.id])?;
    roster::find_or_add(db, keeper)?;
    let is_begun_by_players = table.id.is_some() && seated(db, &table)? != [None, None];
    store(db, game, &table, (!is_begun_by_players).then_some(keeper))?;
    if let Some(link) = &game.link {
        let insert = "INSERT INTO links SELECT id, ? FROM unfinished_games WHERE key = ?";
        db.run(insert, params![link, game.key])?;
    }
    let hold = "UPDATE unfinished_games SET process = ? WHERE key = ?";
    db.run(hold, params![platform::this_process(), game.key]).map(drop)
}

/// Leaves a game for any window to offer.
pub fn release(db: &Db<'_>, key: &Key) -> Result<()> {
    db.run("UPDATE unfinished_games SET process = NULL WHERE key = ?", [key]).map(drop)
}

/// Forgets a game. A window that takes one up keeps it under a new key, so this never takes a game
/// from another window's board.
pub fn forget(db: &Db<'_>, key: &Key) -> Result<()> {
    db.run("DELETE FROM unfinished_games WHERE key = ?", [key]).map(drop)
}

/// Stores a game as the latest, for those of its players who are known and for any keeper.
pub(crate) fn store(
    db: &Db<'_>,
    game: &Snapshot,
    table: &Table,
    keeper: Option<&Name>,
) -> Result<()> {
    let keeper = keeper.map(|name| roster::find_or_add(db, name)).transpose()?;
    let [black, white] = seated(db, table)?;
    db.run(
        "INSERT OR REPLACE INTO unfinished_games
             (key, game_id, changed_at, pdn, steps, is_saved, black, white, keeper)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            game.key,
            table.id,
            game.changed_at,
            game.pdn,
            game.steps,
            game.is_saved,
            black,
            white,
            keeper
        ],
    )
    .map(drop)
}

/// The known players who have Black and White.
fn seated(db: &Db<'_>, table: &Table) -> Result<[Option<roster::Id>; 2]> {
    let find = |name: Option<Name>| name.map_or(Ok(None), |name| roster::find(db, &name));
    let [black, white] = seating::names_in(&table.source).map(find);
    Ok([black?, white?])
}

/// Takes in a game from another computer, unless this one has it finished, later, linked or on a
/// board.
pub(crate) fn take_in(db: &Db<'_>, game: &Snapshot, player: &Name) -> Result<()> {
    let Some(table) = game.table(&[None, None]) else { return Ok(()) };
    let namesakes = db.rows(
        "SELECT key, changed_at, process, id IN (SELECT game FROM links)
         FROM unfinished_games WHERE key = ? OR game_id = ?",
        params![game.key, table.id],
        |row| <(Key, i64, Option<String>, bool)>::try_from(row),
    )?;
    let is_ahead = |(_, changed_at, process, is_linked): &(Key, i64, Option<String>, bool)| {
        *changed_at > game.changed_at || *is_linked || !is_free(process.as_deref())
    };
    let has_ended = db.exists("SELECT 1 FROM games WHERE game_id = ?", [&table.id])?;
    if has_ended || namesakes.iter().any(is_ahead) {
        return Ok(());
    }
    for (key, ..) in namesakes {
        forget(db, &key)?;
    }
    store(db, game, &table, Some(player))
}

/// All of a player's games, the earliest first, with their players called as they are now.
pub(crate) fn snapshots(db: &Db<'_>, player: &Name) -> Result<Vec<Snapshot>> {
    let renamed = |(snapshot, names, _): StoredRow| {
        let game = seating::read_game(&snapshot.pdn, &names).ok_or(Error::Damaged)?;
        Ok(Snapshot { pdn: game.record.to_string(), ..snapshot })
    };
    rows_of(db, player)?.into_iter().rev().map(renamed).collect()
}

pub(super) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("unfinished_games", SNAPSHOT_COLUMNS, |row| {
        read_snapshot(row).ok()?.table(&[None, None])
    })
}

const SNAPSHOT_COLUMNS: &str = "key, pdn, steps, is_saved, changed_at";

/// A game, what its players are called now, and the process that has it on a board.
type StoredRow = (Snapshot, [Option<Name>; 2], Option<String>);

fn rows_of(db: &Db<'_>, player: &Name) -> Result<Vec<StoredRow>> {
    rows_where(db, "? IN (black, white, keeper)", roster::find(db, player)?)
}

fn rows_where(db: &Db<'_>, condition: &str, value: impl ToSql) -> Result<Vec<StoredRow>> {
    let query = format!(
        "SELECT {SNAPSHOT_COLUMNS}, (SELECT name FROM players WHERE id = black),
                (SELECT name FROM players WHERE id = white), process,
                (SELECT link FROM links WHERE game = unfinished_games.id)
         FROM unfinished_games WHERE {condition} ORDER BY id DESC"
    );
    db.rows(&query, [value], |row| {
        let snapshot = Snapshot { link: row.get(8)?, ..read_snapshot(row)? };
        Ok((snapshot, [row.get(5)?, row.get(6)?], row.get(7)?))
    })
}

fn read_snapshot(row: &rusqlite::Row<'_>) -> rusqlite::Result<Snapshot> {
    Ok(Snapshot {
        key: row.get(0)?,
        pdn: row.get(1)?,
        steps: row.get(2)?,
        is_saved: row.get(3)?,
        changed_at: row.get(4)?,
        link: None,
    })
}

fn is_free(process: Option<&str>) -> bool {
    !process.is_some_and(platform::is_running)
}
