//! The players: adding, choosing, renaming and deleting them.

use rusqlite::params;

use crate::avatar::Avatar;
use crate::db::{Db, Named, Result};
use crate::name::Name;

/// A player's row. It means something only within one transaction.
pub(crate) type Id = i64;

/// Somebody who plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Their name.
    pub name: Name,
    /// Their picture.
    pub avatar: Avatar,
}

impl Player {
    /// Somebody who joins these players, with a picture that as few of them as possible have.
    pub fn newcomer(name: Name, others: &[Self]) -> Self {
        let used: Vec<_> = others.iter().map(|player| player.avatar).collect();
        Self { name, avatar: Avatar::least_used(&used) }
    }
}

/// Every player, in the order of their names.
pub fn all(db: &Db<'_>) -> Result<Vec<Player>> {
    let mut players = db.rows("SELECT name, avatar FROM players", [], read_player)?;
    players.sort_by_cached_key(|player| player.name.plain());
    Ok(players)
}

/// Who is playing. While there are no players it is the club's first, who is not stored until they
/// have done something.
pub fn current(db: &Db<'_>) -> Result<Player> {
    let query = "SELECT name, avatar FROM players ORDER BY turn DESC, id LIMIT 1";
    let first = || Player { name: db.first_player.clone(), avatar: Avatar::default() };
    Ok(db.rows(query, [], read_player)?.pop().unwrap_or_else(first))
}

/// The player who has a name, or had it before being renamed or merged.
pub fn named(db: &Db<'_>, name: &Name) -> Result<Option<Player>> {
    let query = "SELECT name, avatar FROM players WHERE id = ?";
    Ok(db.rows(query, [find(db, name)?], read_player)?.pop())
}

/// Each name that a player has given up, with their present one.
pub fn former_names(db: &Db<'_>) -> Result<Vec<(Name, Name)>> {
    let query = "SELECT former_names.folded, name FROM former_names JOIN players ON id = player";
    db.rows(query, [], |row| row.try_into())
}

/// Adds a player, unless one has that name now. Whoever had it before no longer answers to it.
pub fn add(db: &Db<'_>, name: &Name) -> Result<()> {
    db.run("DELETE FROM former_names WHERE folded = ?", [name.folded()])?;
    find_or_add(db, name).map(drop)
}

/// Makes a player the one who is playing, after adding them if they are new.
pub fn choose(db: &Db<'_>, name: &Name) -> Result<()> {
    add(db, name)?;
    let update = "UPDATE players SET turn = 1 + (SELECT max(turn) FROM players) WHERE folded = ?";
    db.run(update, [name.folded()]).map(drop)
}

/// Gives a player another picture.
pub fn set_avatar(db: &Db<'_>, name: &Name, avatar: Avatar) -> Result<()> {
    let id = find_or_add(db, name)?;
    db.run("UPDATE players SET avatar = ? WHERE id = ?", params![Named(avatar), id]).map(drop)
}

/// Gives a player another name, unless somebody else has it.
pub fn rename(db: &Db<'_>, old: &Name, new: &Name) -> Result<()> {
    let id = find_or_add(db, old)?;
    let namesake = "SELECT 1 FROM players WHERE folded = ? AND id != ?";
    if db.exists(namesake, params![new.folded(), id])? {
        return Ok(());
    }
    db.run(
        "INSERT OR REPLACE INTO former_names SELECT folded, id FROM players WHERE id = ?",
        [id],
    )?;
    db.run("DELETE FROM former_names WHERE folded = ?", [new.folded()])?;
    let update = "UPDATE players SET name = ?, folded = ? WHERE id = ?";
    db.run(update, params![new.as_str(), new.folded(), id]).map(drop)
}

/// Deletes a player and all that is theirs alone. A game stays in the other player's history.
pub fn delete(db: &Db<'_>, name: &Name) -> Result<()> {
    db.run("DELETE FROM players WHERE folded = ?", [name.folded()])?;
    db.run("DELETE FROM games WHERE id NOT IN (SELECT game FROM seats)", [])?;
    db.run("DELETE FROM unfinished_games WHERE coalesce(black, white, keeper) IS NULL", [])?;
    Ok(())
}

/// The row of the player who has or had a name.
pub(crate) fn find(db: &Db<'_>, name: &Name) -> Result<Option<Id>> {
    db.value(
        "SELECT id FROM players WHERE folded = ?1
         UNION ALL SELECT player FROM former_names WHERE folded = ?1 LIMIT 1",
        [name.folded()],
    )
}

/// The same, after adding the player if there is none.
pub(crate) fn find_or_add(db: &Db<'_>, name: &Name) -> Result<Id> {
    if let Some(id) = find(db, name)? {
        return Ok(id);
    }
    let Player { avatar, .. } = Player::newcomer(name.clone(), &all(db)?);
    db.insert(
        "INSERT INTO players (name, folded, avatar) VALUES (?, ?, ?)",
        params![name.as_str(), name.folded(), Named(avatar)],
    )
}

/// Deletes the players who have no name, and gives a picture to any who have none.
pub(crate) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("players", "name", |row| row.get::<_, Name>(0).ok())?;
    let avatars = db.rows("SELECT id, avatar FROM players", [], |row| {
        Ok((row.get::<_, Id>(0)?, row.get(1).unwrap_or(Named(Avatar::default()))))
    })?;
    for (id, avatar) in avatars {
        db.run("UPDATE players SET avatar = ? WHERE id = ?", params![avatar, id])?;
    }
    Ok(())
}

fn read_player(row: &rusqlite::Row<'_>) -> rusqlite::Result<Player> {
    Ok(Player { name: row.get(0)?, avatar: row.get::<_, Named<Avatar>>(1)?.0 })
}
