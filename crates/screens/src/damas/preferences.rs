//! The answers that Damas remembers between runs.

use draughts::CaptureRule;
use draughts_engine::Level;
use serde::{Deserialize, Serialize};
use store::{Document, Place};

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Two people.
    TwoPlayers,
    /// The first player and the computer.
    Computer,
}

/// The answers of the new-game dialog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// Who plays whom.
    pub mode: Mode,
    /// The names of the first player and the second; either may be blank.
    pub names: [String; 2],
    /// Whether the first player starts, and so takes Black.
    pub first_starts: bool,
    /// The number of the computer's level.
    pub level: u8,
    /// Whether a missed capture is allowed, and can be huffed.
    pub huff: bool,
    /// Whether the first three moves are drawn by lot.
    pub ballot: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            names: Default::default(),
            first_starts: true,
            level: Level::EASIEST.number(),
            huff: true,
            ballot: false,
        }
    }
}

impl Setup {
    /// The capture rule.
    pub fn rule(&self) -> CaptureRule {
        if self.huff { CaptureRule::Huff } else { CaptureRule::Compulsory }
    }

    /// The computer's level.
    pub fn level(&self) -> Level {
        Level::new(self.level).unwrap_or(Level::EASIEST)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    /// Whether the squares show their numbers.
    pub numbers: bool,
    /// Where a game was last saved.
    pub folder: Option<String>,
    pub setup: Setup,
}

impl Document for Preferences {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "damas.toml";
    const VERSION: u32 = 2;

    fn upgrade(&mut self, version: u32) {
        self.setup.level = upgraded_level(self.setup.level, version);
    }
}

/// Version 1 of each of Damas's formats had three levels. They keep their names among the eight.
pub(super) fn upgraded_level(number: u8, version: u32) -> u8 {
    match (version, number) {
        (..=1, 1) => 2,
        (..=1, 2) => 5,
        (..=1, 3) => 7,
        _ => number,
    }
}
