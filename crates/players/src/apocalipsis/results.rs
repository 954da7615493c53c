//! Each player's [`Progress`], in the tables.

use std::collections::BTreeMap;

use rusqlite::params;

use super::origin::{Origin, Unfinished};
use super::progress::Progress;
use crate::db::{Db, Error, Result};
use crate::name::Name;
use crate::roster::{self, Id};

/// A player's progress.
pub fn of(db: &Db<'_>, player: &Name) -> Result<Progress> {
    let Some(player) = roster::find(db, player)? else { return Ok(Progress::default()) };
    let progress = read(db, player)?;
    if progress.is_possible() { Ok(progress) } else { Err(Error::Damaged) }
}

/// Changes a player's latest progress, and writes the rows that differ.
pub fn change(db: &Db<'_>, player: &Name, change: impl FnOnce(&mut Progress)) -> Result<()> {
    let player = roster::find_or_add(db, player)?;
    let old = read(db, player)?;
    let mut new = old.clone();
    change(&mut new);
    write(db, player, &old, &new)
}

pub(super) fn drop_impossible(db: &Db<'_>) -> Result<()> {
    db.drop_rows_unless("unfinished_cities", "origin", |row| {
        Origin::of_stored_name(&row.get::<_, String>(0).ok()?)
    })?;
    for player in roster::all(db)? {
        change(db, &player.name, Progress::drop_impossible)?;
    }
    Ok(())
}

fn read(db: &Db<'_>, player: Id) -> Result<Progress> {
    let mut progress = Progress {
        tier: db.value("SELECT tier FROM players WHERE id = ?", [player])?.unwrap_or_default(),
        helped: db
            .column("SELECT city FROM helped_cities WHERE player = ? ORDER BY id", [player])?,
        own_cities: db
            .column("SELECT city FROM own_cities WHERE player = ? ORDER BY id", [player])?,
        ..Progress::default()
    };
    let aided = "SELECT city, steps FROM aided_escapes WHERE player = ?";
    progress.aided.extend(db.rows(aided, [player], |row| <(String, u32)>::try_from(row))?);
    let escapes = "SELECT city, steps FROM escapes WHERE player = ?";
    for (name, steps) in db.rows(escapes, [player], |row| Ok((row.get(0)?, row.get(1)?)))? {
        match steps {
            Some(steps) => _ = progress.best.insert(name, steps),
            None => _ = progress.escaped_with_help.insert(name),
        }
    }
    let unfinished = db.rows(
        "SELECT origin, city, keys, is_practice FROM unfinished_cities WHERE player = ? ORDER BY id",
        [player],
        |row| <(String, String, String, bool)>::try_from(row),
    )?;
    for (origin, city, keys, practice) in unfinished {
        let origin = Origin::of_stored_name(&origin).ok_or(Error::Damaged)?;
        progress.unfinished.push(Unfinished { city, keys, practice, origin });
    }
    Ok(progress)
}

fn write(db: &Db<'_>, player: Id, old: &Progress, new: &Progress) -> Result<()> {
    if new.tier != old.tier {
        db.run("UPDATE players SET tier = ? WHERE id = ?", params![new.tier, player])?;
    }
    let old_escapes = escapes(old);
    let new_escapes = escapes(new);
    for name in old_escapes.keys().filter(|name| !new_escapes.contains_key(*name)) {
        db.run("DELETE FROM escapes WHERE player = ? AND city = ?", params![player, name])?;
    }
    for (name, steps) in new_escapes {
        if old_escapes.get(name) != Some(&steps) {
            db.run(
                "INSERT OR REPLACE INTO escapes VALUES (?, ?, ?)",
                params![player, name, steps],
            )?;
        }
    }
    if new.aided != old.aided {
        db.run("DELETE FROM aided_escapes WHERE player = ?", [player])?;
        for (name, steps) in &new.aided {
            db.run("INSERT INTO aided_escapes VALUES (?, ?, ?)", params![player, name, steps])?;
        }
    }
    if new.own_cities != old.own_cities {
        db.run("DELETE FROM own_cities WHERE player = ?", [player])?;
        for city in &new.own_cities {
            db.run("INSERT INTO own_cities (player, city) VALUES (?, ?)", params![player, city])?;
        }
    }

    let (gone, added) = difference(&old.helped, &new.helped);
    for city in gone {
        db.run("DELETE FROM helped_cities WHERE player = ? AND city = ?", params![player, city])?;
    }
    for city in added {
        db.run(
            "INSERT OR IGNORE INTO helped_cities (player, city) VALUES (?, ?)",
            params![player, city],
        )?;
    }

    let (gone, added) = difference(&old.unfinished, &new.unfinished);
    for left in gone {
        let delete = "DELETE FROM unfinished_cities WHERE player = ? AND origin = ?";
        db.run(delete, params![player, left.origin.stored_name()])?;
    }
    for left in added {
        db.run(
            "INSERT INTO unfinished_cities (player, origin, city, keys, is_practice)
             VALUES (?, ?, ?, ?, ?)",
            params![player, left.origin.stored_name(), left.city, left.keys, left.practice],
        )?;
    }
    Ok(())
}

/// Every city escaped, with its fewest unaided steps.
fn escapes(progress: &Progress) -> BTreeMap<&String, Option<u32>> {
    let helped = progress.escaped_with_help.iter().map(|name| (name, None));
    helped.chain(progress.best.iter().map(|(name, &steps)| (name, Some(steps)))).collect()
}

/// What to take out of a list, and then to add at its end, to make it another.
fn difference<'a, T: PartialEq>(old: &'a [T], new: &'a [T]) -> (Vec<&'a T>, &'a [T]) {
    let mut kept = 0;
    let mut gone = Vec::new();
    for item in old {
        if new.get(kept) == Some(item) {
            kept += 1;
        } else {
            gone.push(item);
        }
    }
    (gone, &new[kept..])
}
