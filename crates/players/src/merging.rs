//! Making one player of two.

use crate::apocalipsis::results;
use crate::damas::mistakes;
use crate::db::{Db, Result};
use crate::name::Name;
use crate::snake::gardens;
use crate::{roster, tournament};

/// Gives everything of one player to another, and deletes the first. Of two results in a city or a garden the
/// better stays. A game between the two stays, but no longer counts as won or lost.
pub fn merge(db: &Db<'_>, from: &Name, into: &Name) -> Result<()> {
    let Some(old) = roster::find(db, from)? else { return Ok(()) };
    let kept = roster::find_or_add(db, into)?;
    if old == kept {
        return Ok(());
    }
    let progress = results::of(db, from)?;
    results::change(db, into, |own| own.absorb(&progress))?;
    for drill in mistakes::of(db, from)? {
        mistakes::add(db, into, &drill)?;
    }
    for finish in gardens::of(db, from)?.0 {
        gardens::add(db, into, &finish)?;
    }
    tournament::stored::merge(db, old, kept)?;
    for update in [
        "UPDATE seats SET side = NULL, score = NULL, rating = NULL, deviation = NULL
         WHERE player = ?2 AND game IN (SELECT game FROM seats WHERE player = ?1)",
        "UPDATE OR IGNORE seats SET player = ?2 WHERE player = ?1",
        "UPDATE OR IGNORE solved SET player = ?2 WHERE player = ?1",
        "UPDATE wins SET player = ?2 WHERE player = ?1",
        "UPDATE snake_games SET player = ?2 WHERE player = ?1",
        "UPDATE OR IGNORE snake_duels SET player = ?2 WHERE player = ?1",
        "UPDATE unfinished_games SET black = ?2 WHERE black = ?1",
        "UPDATE unfinished_games SET white = ?2 WHERE white = ?1",
        "UPDATE unfinished_games SET keeper = ?2 WHERE keeper = ?1",
        "UPDATE former_names SET player = ?2 WHERE player = ?1",
        "INSERT OR REPLACE INTO former_names SELECT folded, ?2 FROM players WHERE id = ?1",
        "UPDATE players SET turn = (SELECT max(turn) FROM players WHERE id IN (?1, ?2))
         WHERE id = ?2",
    ] {
        db.run(update, [old, kept])?;
    }
    db.run("DELETE FROM players WHERE id = ?", [old]).map(drop)
}
