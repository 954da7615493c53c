//! Copying into memory whatever is sound in the file.

use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::connection;
use crate::avatar::Avatar;
use crate::db::{Db, Named, Result};
use crate::name::Name;
use crate::{apocalipsis, damas, roster, snake, tournament};

/// A database in memory with every row of the file that can be read and that Recreo can have
/// written. With no such file it is empty.
pub fn copy_of(path: &Path, first_player: &Name) -> Result<Connection> {
    let copy = connection::in_memory()?;
    let db = Db::new(&copy, first_player);
    db.run("PRAGMA foreign_keys = OFF", [])?;
    db.run("BEGIN", [])?;
    if let Ok(file) = connection::unchecked(path)
        && file.execute_batch("PRAGMA writable_schema = ON; BEGIN; PRAGMA user_version").is_ok()
    {
        let tables = "SELECT name FROM sqlite_schema WHERE type = 'table'";
        for table in db.column::<String>(tables, [])? {
            copy_table(&file, &db, &table)?;
        }
    }
    roster::drop_impossible(&db)?;
    restore_players(&db)?;
    damas::drop_impossible(&db)?;
    apocalipsis::drop_impossible(&db)?;
    snake::games::drop_impossible(&db)?;
    snake::gardens::drop_impossible(&db)?;
    snake::duels::drop_impossible(&db)?;
    tournament::stored::drop_impossible(&db)?;
    while drop_orphans(&db)? > 0 {}
    db.run("COMMIT", [])?;
    db.run("PRAGMA foreign_keys = ON", [])?;
    Ok(copy)
}

/// Reading stops at a corrupt page, so a table is read from each end.
fn copy_table(file: &Connection, copy: &Db<'_>, table: &str) -> Result<()> {
    let columns: Vec<String> = copy.column("SELECT name FROM pragma_table_info(?)", [table])?;
    let slots = vec!["?"; columns.len()].join(", ");
    let insert = format!("INSERT OR IGNORE INTO {table} VALUES ({slots})");
    let has_no_rowid = copy.exists("SELECT 1 FROM pragma_table_list(?) WHERE wr", [table])?;
    let key = if has_no_rowid { "1" } else { "rowid" };
    let copy_rows = |order: &str| -> rusqlite::Result<()> {
        // An index may be ruined while its table is whole.
        let columns_read = columns.join(", ");
        let query =
            format!("SELECT {columns_read} FROM {table} NOT INDEXED ORDER BY {key} {order}");
        let mut statement = file.prepare(&query)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let values = (0..columns.len()).filter_map(|column| row.get_ref(column).ok());
            let values = values.filter_map(|value| Value::try_from(value).ok());
            // A row that the table refuses is an impossible one.
            copy.run(&insert, params_from_iter(values)).ok();
        }
        Ok(())
    };
    copy_rows("ASC").or_else(|_| copy_rows("DESC")).ok();
    Ok(())
}

/// Adds again the players whose rows were lost, so that what they did is not. Each gets the name of
/// their last game of Damas, or else a number.
fn restore_players(db: &Db<'_>) -> Result<()> {
    let lost: Vec<roster::Id> = db.column(
        "SELECT player FROM seats UNION SELECT player FROM solved UNION SELECT player FROM escapes
         UNION SELECT player FROM snake_games UNION SELECT player FROM wins
         UNION SELECT player FROM mistakes UNION SELECT player FROM aided_escapes
         UNION SELECT player FROM own_cities UNION SELECT player FROM snake_gardens
         UNION SELECT player FROM snake_duels
         EXCEPT SELECT id FROM players",
        [],
    )?;
    for id in lost {
        let played_as: Option<String> = db.value(
            "SELECT iif(side = 'black', black, white) FROM seats JOIN games ON games.id = game
             WHERE player = ? AND side NOT NULL ORDER BY seats.ended_at DESC LIMIT 1",
            [id],
        )?;
        for name in
            played_as.into_iter().chain([format!("#{id}")]).filter_map(|name| Name::new(&name))
        {
            db.run(
                "INSERT OR IGNORE INTO players (id, name, folded, avatar) VALUES (?, ?, ?, ?)",
                (id, name.as_str(), name.folded(), Named(Avatar::default())),
            )?;
        }
    }
    Ok(())
}

/// Does for each row that refers to a lost one what deleting that would have done, and counts them.
fn drop_orphans(db: &Db<'_>) -> Result<usize> {
    let references = db.rows(
        "SELECT own.name, reference.\"from\", reference.\"table\", reference.on_delete
         FROM sqlite_schema own, pragma_foreign_key_list(own.name) reference",
        [],
        |row| <(String, String, String, String)>::try_from(row),
    )?;
    let mut changed = 0;
    for (table, column, parent, on_delete) in references {
        let action = match on_delete.as_str() {
            "SET NULL" => format!("UPDATE {table} SET {column} = NULL"),
            _ => format!("DELETE FROM {table}"),
        };
        let is_orphan =
            format!("{column} IS NOT NULL AND {column} NOT IN (SELECT id FROM {parent})");
        changed += db.run(&format!("{action} WHERE {is_orphan}"), [])?;
    }
    Ok(changed)
}
