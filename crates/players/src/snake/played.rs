//! A game of Snake that somebody has played.

use serde::{Deserialize, Serialize};
use snake::options::Options;
use snake::play::Mode;
use snake::replay::Replay;
use snake::scoring::{self, POINTS_A_PILL};

use crate::date;
use crate::key::Key;

/// A game's score, and its replay while that is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub(crate) key: Key,
    pub(crate) played_at: i64,
    pub(crate) options: Options,
    /// 0 in a duel, which keeps no scores.
    pub(crate) score: u32,
    pub(crate) steps: Option<Steps>,
}

/// What a replay has besides its mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Steps {
    /// As text, since neither SQLite's numbers nor JSON's can hold every seed.
    pub seed: String,
    /// Each snake's headings, with a space between the snakes.
    pub headings: String,
}

impl Steps {
    /// Those of a replay.
    pub fn of(replay: &Replay) -> Self {
        Self { seed: replay.seed.to_string(), headings: replay.headings.join(" ") }
    }

    /// The replay that they make in a mode.
    pub fn replay(&self, mode: Mode) -> Option<Replay> {
        let headings = self.headings.split(' ').map(str::to_owned).collect();
        Some(Replay { mode, seed: self.seed.parse().ok()?, headings })
    }
}

impl Played {
    /// A game that has just ended or been given up, with the first snake's score.
    pub fn new(options: Options, replay: &Replay, score: u32) -> Self {
        Self {
            key: Key::random(),
            played_at: date::now(),
            options,
            score: if options.is_duel() { 0 } else { score },
            steps: Some(Steps::of(replay)),
        }
    }

    /// Its replay, if that is kept.
    pub fn replay(&self) -> Option<Replay> {
        self.steps.as_ref()?.replay(Mode::Classic(self.options))
    }

    /// Whether its score can be made with its options.
    pub(crate) fn has_possible_score(&self) -> bool {
        let highest = scoring::highest_score(self.options).unwrap_or(0);
        self.score <= highest && self.score.is_multiple_of(POINTS_A_PILL)
    }

    /// Whether any replay that it has plays out to its score.
    pub(crate) fn has_possible_replay(&self) -> bool {
        let score = || self.replay().and_then(|replay| final_score(&replay));
        self.steps.is_none()
            || score().is_some_and(|score| self.options.is_duel() || score == self.score)
    }
}

/// The first snake's score, if a replay plays out as a game that is kept: to its end, or given up
/// with a score.
pub(crate) fn final_score(replay: &Replay) -> Option<u32> {
    let game = replay.play()?;
    let score = scoring::score(&game.snakes()[0]);
    (score > 0 || game.is_over()).then_some(score)
}
