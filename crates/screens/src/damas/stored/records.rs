//! The five fastest winners.

use std::collections::HashSet;
use std::time::Duration;

use draughts_engine::Level;
use draughts_play::{Player, Table, upgraded_level};
use messages::{Text, text};
use serde::{Deserialize, Serialize};
use store::{Document, Place};

use crate::damas::words;
use crate::plain::person_key;

const PLACES: usize = 5;

/// A row of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winner {
    /// The id of the game.
    game: String,
    /// Who won it.
    pub name: String,
    milliseconds: u64,
    /// Whether a move was taken back.
    pub assisted: bool,
    /// Whether a hint or the analysis board was used.
    #[serde(default)]
    pub helped: bool,
    opponent: Opponent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Opponent {
    Person(String),
    Level(u8),
}

/// Every win that counts.
#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    winners: Vec<Winner>,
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
        self.winners.retain(|winner| match winner.opponent {
            Opponent::Person(_) => true,
            Opponent::Level(number) => Level::new(number).is_some(),
        });
    }
}

impl Winner {
    /// The row that a game earns: a person won on the board a game begun with Play.
    pub(in crate::damas) fn of(table: &Table) -> Option<Self> {
        let side = table.person_who_won().filter(|_| table.was_won_on_the_board())?;
        let opponent = match table.player(side.opponent()) {
            person @ Player::Person(_) => Opponent::Person(person.name_in_files().to_owned()),
            Player::Computer(level) => Opponent::Level(level.number()),
        };
        Some(Self {
            game: table.id.clone()?,
            name: table.player(side).name_in_files().to_owned(),
            milliseconds: table.clock.elapsed().as_millis() as u64,
            assisted: table.used_undo,
            helped: table.used_hint,
            opponent,
        })
    }

    /// How long the game took.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    /// Who lost it.
    pub fn opponent(&self) -> Text {
        match &self.opponent {
            Opponent::Person(name) => Text::verbatim(name.as_str()),
            Opponent::Level(number) => text!("computer-at-level", level = words::level(*number)),
        }
    }
}

impl Records {
    /// The five fastest people, each with their best win. Of equal times, the earlier is ahead.
    pub fn table(&self) -> Vec<Winner> {
        let mut wins: Vec<_> = self.winners.iter().collect();
        wins.sort_by_key(|win| win.milliseconds);
        let mut people = HashSet::new();
        let bests = wins.into_iter().filter(|win| people.insert(person_key(&win.name)));
        bests.take(PLACES).cloned().collect()
    }

    /// Keeps a win, unless its game has one, and gives its place if the table shows it.
    pub fn enter(&mut self, winner: &Winner) -> Option<usize> {
        if self.winners.iter().any(|win| win.game == winner.game) {
            return None;
        }
        self.winners.push(winner.clone());
        self.table().iter().position(|row| row == winner)
    }
}
