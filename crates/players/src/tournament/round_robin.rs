//! A tournament: its entrants, its pairings and their results.

use std::ops::RangeInclusive;

use draughts::{CaptureRule, Game, Outcome, Position, Side};
use draughts_play::{Player, Table};
use serde::{Deserialize, Serialize};

use super::schedule;
use crate::key::Key;
use crate::name::Name;
use crate::roster;

/// How many may enter.
pub const ENTRANTS: RangeInclusive<usize> = 3..=16;

/// The result of a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Black won.
    Black,
    /// A draw.
    Draw,
    /// White won.
    White,
}

impl Verdict {
    /// The half points that it gives to Black and to White.
    pub fn half_points(self) -> [u32; 2] {
        match self {
            Self::Black => [2, 0],
            Self::Draw => [1, 1],
            Self::White => [0, 2],
        }
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(Side::Black, _) => Self::Black,
            Outcome::Win(Side::White, _) => Self::White,
            Outcome::Draw(_) => Self::Draw,
        }
    }
}

/// One game of a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Its round, from 0.
    pub round: usize,
    /// The numbers of the entrants who have Black and White.
    pub entrants: [usize; 2],
    /// The id of its game, by which the result finds its way back.
    pub game_id: Key,
    /// Its result, once it has one.
    pub verdict: Option<Verdict>,
}

/// A round-robin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// What it is stored under.
    pub key: Key,
    /// What it is called.
    pub name: String,
    /// The capture rule of its games.
    pub rule: CaptureRule,
    /// Who plays in it. Each is known by their place here.
    pub entrants: Vec<roster::Player>,
    /// Its games, round by round.
    pub pairings: Vec<Pairing>,
}

impl Tournament {
    /// One with no results, unless there are too few entrants or too many.
    pub fn new(name: String, rule: CaptureRule, entrants: Vec<roster::Player>) -> Option<Self> {
        if !ENTRANTS.contains(&entrants.len()) {
            return None;
        }
        let mut pairings = Vec::new();
        for (round, games) in schedule::rounds(entrants.len()).into_iter().enumerate() {
            pairings.extend(games.into_iter().map(|game| Pairing {
                round,
                entrants: game.into(),
                game_id: Key::random(),
                verdict: None,
            }));
        }
        Some(Self { key: Key::random(), name, rule, entrants, pairings })
    }

    /// How many rounds it has.
    pub fn rounds(&self) -> usize {
        self.pairings.last().map_or(0, |last| last.round + 1)
    }

    /// The games of a round.
    pub fn round(&self, round: usize) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |pairing| pairing.round == round)
    }

    /// Who rests in a round, if anybody does.
    pub fn resting(&self, round: usize) -> Option<&roster::Player> {
        let plays = |number| self.round(round).any(|pairing| pairing.entrants.contains(&number));
        self.entrants.get((0..self.entrants.len()).find(|&number| !plays(number))?)
    }

    /// The first round with a game to play, unless it is over.
    pub fn open_round(&self) -> Option<usize> {
        Some(self.pairings.iter().find(|pairing| pairing.verdict.is_none())?.round)
    }

    /// What a board needs to play one of its games.
    pub fn fixture(&self, pairing: &Pairing) -> Fixture {
        Fixture {
            game_id: pairing.game_id.clone(),
            tournament: self.name.clone(),
            round: pairing.round,
            rule: self.rule,
            names: pairing.entrants.map(|number| self.entrants[number].name.clone()),
        }
    }

    /// Whether Recreo can have made it.
    pub(super) fn is_possible(&self) -> bool {
        let count = self.entrants.len();
        let has_two_entrants = |&Pairing { entrants: [black, white], .. }: &Pairing| {
            black != white && black < count && white < count
        };
        ENTRANTS.contains(&count)
            && self.pairings.len() == count * (count - 1) / 2
            && self.pairings.iter().all(has_two_entrants)
    }
}

/// A tournament's game that is about to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// The id of the game.
    pub game_id: Key,
    tournament: String,
    round: usize,
    rule: CaptureRule,
    names: [Name; 2],
}

impl Fixture {
    /// Its players at the usual position.
    pub fn table(&self) -> Table {
        let players = self.names.clone().map(|name| Player::Person(Some(name.into())));
        let mut table = Table::new(Game::new(Position::START, self.rule), players);
        table.id = Some(self.game_id.as_str().to_owned());
        table.source.tags_mut().set("Event", &self.tournament);
        table.source.tags_mut().set("Round", &(self.round + 1).to_string());
        table
    }

    /// Whether a game was begun from a tournament's table.
    pub fn is_behind(table: &Table) -> bool {
        let round = table.source.tags().get("Round");
        table.id.is_some() && round.is_some_and(|round| round.parse::<usize>().is_ok())
    }
}
