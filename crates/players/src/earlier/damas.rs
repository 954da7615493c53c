//! The files of Damas.

use std::collections::BTreeSet;
use std::path::Path;

use draughts::pdn;
use draughts_play::upgraded_level;
use serde::{Deserialize, Serialize};
use store::{Document, Place, Trouble};

use super::files::Files;
use crate::damas::finished::{self, Finished};
use crate::damas::seating::{self, Opponent};
use crate::damas::solved;
use crate::damas::unfinished::{self, Snapshot};
use crate::damas::wins::{self, Win};
use crate::date::{self, Date};
use crate::db::{Db, Result};
use crate::key::Key;
use crate::name::Name;
use crate::roster;

/// The folder with a numbered `.dam` for each finished game.
pub const FINISHED_FOLDER: &str = "finished";

/// What those releases called people who gave no name, beginning with the first seat.
const UNNAMED: [&str; 5] = ["Jugador 1", "Player 1", "Jugador 2", "Player 2", "?"];

/// The part of the settings that names people.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    setup: Setup,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Setup {
    mode: String,
    names: [String; 2],
}

impl Document for Preferences {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "damas.toml";
    const VERSION: u32 = 2;
}

impl Preferences {
    /// The first name of the last answers to Play.
    pub fn last_named(&self) -> Option<Name> {
        let people = if self.setup.mode == "two-players" { 2 } else { 1 };
        self.setup.names[..people].iter().find_map(|name| Name::new(name))
    }
}

/// Every win that counted for the best times.
#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    winners: Vec<Winner>,
}

#[derive(Serialize, Deserialize)]
struct Winner {
    game: String,
    name: String,
    milliseconds: u64,
    assisted: bool,
    #[serde(default)]
    helped: bool,
    opponent: Opponent,
}

impl Winner {
    fn win(&self, name: Name) -> Win {
        Win {
            game_id: self.game.clone(),
            name,
            milliseconds: self.milliseconds,
            used_undo: self.assisted,
            used_hint: self.helped,
            opponent: self.opponent.clone(),
        }
    }
}

impl Document for Records {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "damas-records.toml";
    const VERSION: u32 = 2;

    fn upgrade(&mut self, version: u32) {
        for winner in &mut self.winners {
            if let Opponent::Level(number) = &mut winner.opponent {
                *number = upgraded_level(*number, version);
            }
        }
    }

    fn drop_impossible(&mut self) {
        self.winners.retain(|winner| winner.opponent.exists());
    }
}

impl Records {
    /// Gives each win to its winner. If the heir played with no name, the first seat's wins are theirs.
    pub fn take_in(&self, db: &Db<'_>, heir: &Name, is_heir_unnamed: bool) -> Result<()> {
        let is_heirs =
            |name: &str| name == "?" || (is_heir_unnamed && UNNAMED[..2].contains(&name));
        for winner in &self.winners {
            let name = Name::new(&winner.name).filter(|name| !is_heirs(name.as_str()));
            wins::add(db, &winner.win(name.unwrap_or_else(|| heir.clone())))?;
        }
        Ok(())
    }
}

/// The games in progress, the latest last.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Unfinished {
    games: Vec<LeftGame>,
}

#[derive(Serialize, Deserialize)]
struct LeftGame {
    steps: u32,
    saved: bool,
    window: Option<u32>,
    game: String,
}

impl LeftGame {
    fn snapshot(&self, place: usize) -> Snapshot {
        Snapshot {
            key: Key::of_content(&format!("{place} {}", self.game)),
            pdn: self.game.clone(),
            steps: self.steps,
            is_saved: self.saved,
            changed_at: 0,
            link: None,
        }
    }
}

impl Document for Unfinished {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "damas-unfinished.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.games.retain(|left| left.snapshot(0).table(&[None, None]).is_some());
    }
}

impl Unfinished {
    /// Gives each game to the people named for it in Play, or else to the heir.
    pub fn take_in(&self, db: &Db<'_>, heir: &Name) -> Result<()> {
        for (place, left) in self.games.iter().enumerate() {
            let snapshot = left.snapshot(place);
            let Some(table) = snapshot.table(&[None, None]) else { continue };
            let mut named: Vec<_> =
                seating::names_in(&table.source).into_iter().flatten().collect();
            named.retain(|name| table.id.is_some() && !UNNAMED.contains(&name.as_str()));
            for name in &named {
                roster::find_or_add(db, name)?;
            }
            unfinished::store(db, &snapshot, &table, named.is_empty().then_some(heir))?;
        }
        Ok(())
    }
}

/// The exercises that all the players had solved between them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Study {
    solved: BTreeSet<String>,
}

impl Document for Study {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "damas-study.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.solved.retain(|id| solved::is_exercise(id));
    }
}

impl Study {
    /// Gives them to the heir.
    pub fn take_in(&self, db: &Db<'_>, heir: &Name) -> Result<()> {
        self.solved.iter().try_for_each(|id| solved::add(db, heir, id))
    }
}

/// Adds each game of the folder of finished games to its players' histories.
pub fn take_in_finished_games(db: &Db<'_>, files: &mut Files<'_>, heir: &Name) -> Result<()> {
    if !files.is_waiting(FINISHED_FOLDER) {
        return Ok(());
    }
    let entries = files.path(FINISHED_FOLDER).read_dir().into_iter().flatten().flatten();
    let paths: BTreeSet<_> = entries.map(|entry| entry.path()).collect();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "dam")) {
        match read_finished_game(path) {
            Some(game) => finished::add(db, &game, heir)?,
            None => files.troubles.push(Trouble::Damaged(path.clone())),
        }
    }
    files.mark_as_taken(FINISHED_FOLDER)
}

fn read_finished_game(path: &Path) -> Option<Finished> {
    let bytes = store::read(path).ok()?;
    let text = pdn::decode(&bytes);
    let game = seating::read_game(&text, &[None, None])?;
    game.record.outcome()?;
    Some(Finished {
        key: Key::of_content(&text),
        date: game.record.tags().get("Date").and_then(Date::of_tag),
        ended_at: path.metadata().and_then(|file| file.modified()).map_or(0, date::milliseconds),
        game,
    })
}
