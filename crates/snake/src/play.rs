//! The three ways to play, behind what they have in common.

use std::slice;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::duel::{Match, Party};
use crate::garden::{Garden, Walk};
use crate::options::{Options, Speed};
use crate::{Cell, Direction, Field, Game, Snake};

/// What a pill does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// It makes the snake longer.
    Plain,
    /// It counts as several, and goes after so many more steps.
    Golden(u32),
    /// It makes the snake shorter.
    Shortening,
}

impl Flavour {
    /// How many steps a golden pill lasts.
    pub const GOLDEN_STEPS: u32 = 30;
}

/// A pill on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pill {
    /// Where it lies.
    pub cell: Cell,
    /// What it does.
    pub flavour: Flavour,
}

impl Pill {
    /// Lets a step pass, and says whether it is still there.
    pub(crate) fn age(&mut self) -> bool {
        if let Flavour::Golden(left) = &mut self.flavour {
            *left -= 1;
        }
        self.flavour != Flavour::Golden(0)
    }
}

/// Everything that play follows from, but for its seed and its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The classic game.
    Classic(Options),
    /// The garden with a number, at a speed.
    Garden(usize, Speed),
    /// A match.
    Duel(Options, Party),
}

impl Mode {
    /// Its play before the first step, if there is such a mode.
    pub fn start(self, seed: u64) -> Option<Play> {
        Some(match self {
            Self::Classic(options) => Play::Classic(Game::new(options.setup(seed)).ok()?),
            Self::Garden(number, _) => Play::Garden(Walk::new(Garden::numbered(number)?)),
            Self::Duel(_, party) if !party.is_possible() => return None,
            Self::Duel(options, party) => Play::Duel(Match::new(options, party.snakes, seed)),
        })
    }

    /// How long a step takes once so many pills have been eaten. Only the classic game quickens.
    pub fn step_time(self, eaten: u32) -> Duration {
        match self {
            Self::Classic(options) => options.speed.step_time(eaten),
            Self::Garden(_, speed) | Self::Duel(Options { speed, .. }, _) => speed.step_time(0),
        }
    }
}

/// Play in progress or ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is that of its mode")]
pub enum Play {
    Classic(Game),
    Garden(Walk),
    Duel(Match),
}

impl Play {
    /// The bounds, and the obstacles that never change.
    pub fn field(&self) -> &Field {
        match self {
            Self::Classic(game) => game.field(),
            Self::Garden(walk) => &walk.garden().field,
            Self::Duel(duel) => &duel.round().arena().field,
        }
    }

    /// The snakes.
    pub fn snakes(&self) -> &[Snake] {
        match self {
            Self::Classic(game) => game.snakes(),
            Self::Garden(walk) => slice::from_ref(walk.snake()),
            Self::Duel(duel) => duel.round().snakes(),
        }
    }

    /// The pills.
    pub fn pills(&self) -> Vec<Pill> {
        let plain = |cell| Pill { cell, flavour: Flavour::Plain };
        match self {
            Self::Classic(game) => game.pill().map(plain).into_iter().collect(),
            Self::Garden(walk) => walk.pills().to_vec(),
            Self::Duel(duel) => duel.round().pills().iter().copied().map(plain).collect(),
        }
    }

    /// How many steps have been tried.
    pub fn steps(&self) -> u64 {
        match self {
            Self::Classic(game) => game.steps(),
            Self::Garden(walk) => walk.steps(),
            Self::Duel(duel) => duel.steps(),
        }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Classic(game) => game.outcome().is_some(),
            Self::Garden(walk) => walk.is_over(),
            Self::Duel(duel) => duel.winner().is_some(),
        }
    }

    /// Takes a step, with a heading for each snake.
    pub fn step(&mut self, headings: &[Direction]) {
        match self {
            Self::Classic(game) => game.step(headings),
            Self::Garden(walk) => {
                walk.step(headings.first().copied().unwrap_or(walk.snake().heading))
            }
            Self::Duel(duel) => duel.step(headings),
        }
    }
}
