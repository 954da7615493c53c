//! All of one player's data as one JSON file, to carry to another computer.

use std::collections::HashSet;

use draughts::pdn;
use draughts_play::Saved;
use serde::{Deserialize, Serialize};

use crate::apocalipsis::progress::Progress;
use crate::apocalipsis::results;
use crate::avatar::Avatar;
use crate::damas::finished::{self, Finished, Seat};
use crate::damas::mistakes::{self, Written};
use crate::damas::rating::Strength;
use crate::damas::seating::{self, Colour};
use crate::damas::solved::{self, Solved};
use crate::damas::unfinished::{self, Snapshot};
use crate::damas::wins::{self, Win};
use crate::date::Date;
use crate::db::{Db, Error, Named, Result};
use crate::key::Key;
use crate::name::Name;
use crate::roster;
use crate::snake::duels::{self, Duel};
use crate::snake::games;
use crate::snake::gardens::{self, Finish};
use crate::snake::played::Played;

/// How the name of such a file ends.
pub const ENDING: &str = ".recreo";

const VERSION: u32 = 1;

/// Why a file cannot be taken in. Nothing of it then is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArchiveError {
    /// It is not a player's file.
    NotAPlayer,
    /// A later release wrote it.
    Newer,
    /// It is cut short or malformed at this line.
    Malformed(usize),
    /// The part of this name holds something that Recreo cannot have written.
    Impossible(String),
}

/// A player's data, all of it sound.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Archive {
    recreo_player: u32,
    /// The player's name.
    pub name: Name,
    avatar: Avatar,
    damas_games: Vec<Game>,
    damas_unfinished: Vec<Snapshot>,
    damas_wins: Vec<Win>,
    damas_solved: Solved,
    #[serde(default)]
    damas_mistakes: Vec<Written>,
    apocalipsis: Progress,
    snake_games: Vec<Played>,
    #[serde(default)]
    snake_gardens: Vec<Finish>,
    #[serde(default)]
    snake_duels: Vec<Duel>,
}

/// A finished game, and the player's part in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Game {
    key: Key,
    ended_at: i64,
    date: Option<u32>,
    side: Option<Colour>,
    opponent: Option<Strength>,
    has_notes: bool,
    pdn: String,
}

impl Game {
    fn read(&self) -> Option<Saved> {
        let is_sound = self.opponent.is_none_or(Strength::is_possible)
            && self.date.is_none_or(|date| Date::from_number(date).exists());
        seating::read_game(&self.pdn, &[None, None])
            .filter(|game| is_sound && game.record.outcome().is_some())
    }
}

#[derive(Deserialize)]
struct Header {
    recreo_player: u32,
}

impl Archive {
    /// Reads and checks a whole file.
    pub fn read(bytes: &[u8]) -> std::result::Result<Self, ArchiveError> {
        let text = pdn::decode(bytes);
        if !text.contains("\"recreo_player\"") {
            return Err(ArchiveError::NotAPlayer);
        }
        let malformed = |error: serde_json::Error| ArchiveError::Malformed(error.line());
        if serde_json::from_str::<Header>(&text).map_err(malformed)?.recreo_player > VERSION {
            return Err(ArchiveError::Newer);
        }
        let mut unknown_key = None;
        let mut reader = serde_json::Deserializer::from_str(&text);
        let note_key = |key: serde_ignored::Path<'_>| unknown_key = Some(key.to_string());
        let archive: Self = serde_ignored::deserialize(&mut reader, note_key).map_err(malformed)?;
        if let Some(key) = unknown_key {
            return Err(ArchiveError::Impossible(key));
        }
        archive
            .impossible_part()
            .map_or(Ok(archive), |part| Err(ArchiveError::Impossible(part.to_owned())))
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).unwrap_or_default()
    }

    /// How many finished games of Damas it has.
    pub fn finished_games(&self) -> usize {
        self.damas_games.len()
    }

    fn impossible_part(&self) -> Option<&'static str> {
        let can_go_on = |game: &Snapshot| game.table(&[None, None]).is_some();
        let was_played = |game: &Played| game.has_possible_score() && game.has_possible_replay();
        let parts = [
            ("damas_games", self.damas_games.iter().all(|game| game.read().is_some())),
            ("damas_unfinished", self.damas_unfinished.iter().all(can_go_on)),
            ("damas_wins", self.damas_wins.iter().all(Win::is_possible)),
            ("damas_solved", self.damas_solved.0.iter().all(|id| solved::is_exercise(id))),
            ("damas_mistakes", self.damas_mistakes.iter().all(|own| own.drill().is_some())),
            ("apocalipsis", self.apocalipsis.is_possible()),
            ("snake_games", self.snake_games.iter().all(was_played)),
            ("snake_gardens", self.snake_gardens.iter().all(|own| own.proved_stars().is_some())),
            ("snake_duels", self.snake_duels.iter().all(Duel::is_possible)),
        ];
        parts.into_iter().find(|(_, is_sound)| !is_sound).map(|(part, _)| part)
    }
}

/// All of a player's data. The installation and the tournaments belong to the computer.
pub fn export(db: &Db<'_>, player: &Name) -> Result<Archive> {
    let known = roster::named(db, player)?;
    let damas_games = db.rows(
        "SELECT key, games.ended_at, date, side, rating, deviation, has_notes, pdn
         FROM seats JOIN games ON games.id = seats.game JOIN game_texts USING (game)
         WHERE player = ? ORDER BY seats.ended_at, game",
        [roster::find(db, player)?],
        read_game,
    )?;
    if damas_games.iter().any(|game| game.read().is_none()) {
        return Err(Error::Damaged);
    }
    Ok(Archive {
        recreo_player: VERSION,
        avatar: known.as_ref().map(|known| known.avatar).unwrap_or_default(),
        name: known.map_or_else(|| player.clone(), |known| known.name),
        damas_games,
        damas_unfinished: unfinished::snapshots(db, player)?,
        damas_wins: wins::of(db, player)?,
        damas_solved: solved::of(db, player)?,
        damas_mistakes: mistakes::of(db, player)?.iter().map(Written::of).collect(),
        apocalipsis: results::of(db, player)?,
        snake_games: games::of(db, player)?,
        snake_gardens: gardens::of(db, player)?.0,
        snake_duels: duels::latest(db, player, u32::MAX)?,
    })
}

/// Adds to the player of an archive's name whatever they lack of it, and adds them if they are new.
pub fn import(db: &Db<'_>, archive: &Archive) -> Result<()> {
    let name = &archive.name;
    if !is_known(db, archive)? {
        roster::add(db, name)?;
        roster::set_avatar(db, name, archive.avatar)?;
    }
    for game in &archive.damas_games {
        import_game(db, game, name)?;
    }
    for game in &archive.damas_unfinished {
        unfinished::take_in(db, game, name)?;
    }
    for win in &archive.damas_wins {
        wins::add(db, &Win { name: name.clone(), ..win.clone() })?;
    }
    for id in &archive.damas_solved.0 {
        solved::add(db, name, id)?;
    }
    for drill in archive.damas_mistakes.iter().filter_map(Written::drill) {
        mistakes::add(db, name, &drill)?;
    }
    results::change(db, name, |progress| progress.absorb(&archive.apocalipsis))?;
    for finish in &archive.snake_gardens {
        gardens::add(db, name, finish)?;
    }
    for duel in &archive.snake_duels {
        duels::add(db, name, duel)?;
    }
    games::add_all(db, name, &archive.snake_games)
}

/// Whether a player has the archive's name. One who used to have it counts only if the two have a game
/// in common, since the name may have been given up to make room for somebody else.
fn is_known(db: &Db<'_>, archive: &Archive) -> Result<bool> {
    let Some(player) = roster::named(db, &archive.name)? else { return Ok(false) };
    if player.name == archive.name {
        return Ok(true);
    }
    let own: HashSet<Key> = db
        .column(
            "SELECT key FROM games JOIN seats ON game = id WHERE player = ?1
             UNION SELECT key FROM snake_games WHERE player = ?1",
            [roster::find(db, &player.name)?],
        )?
        .into_iter()
        .collect();
    let damas = archive.damas_games.iter().map(|game| &game.key);
    Ok(damas.chain(archive.snake_games.iter().map(|game| &game.key)).any(|key| own.contains(key)))
}

fn import_game(db: &Db<'_>, game: &Game, player: &Name) -> Result<()> {
    let Some(saved) = game.read() else { return Ok(()) };
    let is_new = !db.exists("SELECT 1 FROM games WHERE key = ?", [&game.key])?;
    if is_new {
        // It was begun here and finished there.
        let left = "DELETE FROM unfinished_games WHERE game_id = ? AND changed_at < ?";
        db.run(left, (&saved.extras.id, game.ended_at))?;
    }
    let finished = Finished {
        key: game.key.clone(),
        game: saved,
        date: game.date.map(Date::from_number),
        ended_at: game.ended_at,
    };
    let player = roster::find_or_add(db, player)?;
    let seat = Seat { player, side: game.side.map(Into::into), opponent: game.opponent };
    finished::store(db, &finished, &[seat])?;
    if game.has_notes
        && !db.exists("SELECT 1 FROM games WHERE key = ? AND has_notes", [&game.key])?
    {
        finished::annotate(db, &game.key, &game.pdn)?;
    }
    Ok(())
}

fn read_game(row: &rusqlite::Row<'_>) -> rusqlite::Result<Game> {
    let rating: Option<f64> = row.get(4)?;
    Ok(Game {
        key: row.get(0)?,
        ended_at: row.get(1)?,
        date: row.get(2)?,
        side: row.get::<_, Option<Named<Colour>>>(3)?.map(|side| side.0),
        opponent: rating.zip(row.get(5)?).map(|(rating, deviation)| Strength { rating, deviation }),
        has_notes: row.get(6)?,
        pdn: row.get(7)?,
    })
}
