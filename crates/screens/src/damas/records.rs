//! The five fastest winners.

use std::collections::HashSet;
use std::time::Duration;

use draughts::{Outcome, Win};
use draughts_engine::Level;
use draughts_play::upgraded_level;
use messages::{Text, text};
use serde::{Deserialize, Serialize};
use store::{Document, Place};

use super::table::{Player, Table};
use super::{Damas, Dialog, words};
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
pub(super) struct Records {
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
    fn of(table: &Table) -> Option<Self> {
        let Outcome::Win(side, Win::NoPieces | Win::Blocked) = table.game.outcome()? else {
            return None;
        };
        let Player::Person(name) = table.player(side) else { return None };
        let shown = |name: &Option<String>| name.as_deref().unwrap_or("?").to_owned();
        Some(Self {
            game: table.id.clone()?,
            name: shown(name),
            milliseconds: table.clock.elapsed().as_millis() as u64,
            assisted: table.assisted,
            helped: table.helped,
            opponent: match table.player(side.opponent()) {
                Player::Person(name) => Opponent::Person(shown(name)),
                Player::Computer(level) => Opponent::Level(level.number()),
            },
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
    fn table(&self) -> Vec<Winner> {
        let mut wins: Vec<_> = self.winners.iter().collect();
        wins.sort_by_key(|win| win.milliseconds);
        let mut people = HashSet::new();
        let bests = wins.into_iter().filter(|win| people.insert(person_key(&win.name)));
        bests.take(PLACES).cloned().collect()
    }

    /// Keeps a win, unless its game has one, and gives its place if the table shows it.
    fn enter(&mut self, winner: &Winner) -> Option<usize> {
        if self.winners.iter().any(|win| win.game == winner.game) {
            return None;
        }
        self.winners.push(winner.clone());
        self.table().iter().position(|row| row == winner)
    }
}

impl Damas {
    pub(super) fn show_records(&mut self) {
        self.records.refresh();
        self.show(Dialog::Records(self.records.table()));
    }

    /// Enters the game that has just ended, and gives the table and its place if it has one.
    pub(super) fn enter_records(&mut self) -> Option<(Vec<Winner>, usize)> {
        let winner = Winner::of(self.table.as_ref()?)?;
        let place = self.records.change(move |records| records.enter(&winner))?;
        Some((self.records.table(), place))
    }
}
