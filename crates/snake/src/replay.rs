//! A whole game, kept as its seed and its turns.

use crate::field::Direction;
use crate::play::{Mode, Play};

/// A game that can be played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// What was chosen for it.
    pub mode: Mode,
    /// Its seed.
    pub seed: u64,
    /// Each snake's heading at each step, as `URDL`.
    pub headings: Vec<String>,
}

impl Replay {
    /// A game with no steps yet.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self { mode, seed, headings: Vec::new() }
    }

    /// The game before its first step.
    pub fn start(&self) -> Option<Play> {
        self.mode.start(self.seed)
    }

    /// How many steps it has.
    pub fn steps(&self) -> usize {
        self.headings.first().map_or(0, String::len)
    }

    /// Adds a step, with a heading for each snake.
    pub fn add_step(&mut self, headings: &[Direction]) {
        self.headings.resize(headings.len(), String::new());
        for (keys, heading) in self.headings.iter_mut().zip(headings) {
            keys.push(heading.key());
        }
    }

    /// Each snake's heading at a step from 0, if it has that step.
    pub fn step(&self, step: usize) -> Option<Vec<Direction>> {
        let heading = |keys: &String| Direction::from_key(char::from(*keys.as_bytes().get(step)?));
        self.headings.iter().map(heading).collect::<Option<_>>().filter(|_| step < self.steps())
    }

    /// The game after its last step, unless its steps cannot have been played.
    pub fn play(&self) -> Option<Play> {
        let mut game = self.start()?;
        let fits = self.headings.len() == game.snakes().len()
            && self.headings.iter().all(|keys| keys.len() == self.steps());
        if !fits {
            return None;
        }
        for step in 0..self.steps() {
            if game.is_over() {
                return None;
            }
            game.step(&self.step(step)?);
        }
        Some(game)
    }
}
