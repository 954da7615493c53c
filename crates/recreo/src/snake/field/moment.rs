//! A game at one instant between two steps, and where the things that slide have got to.

use screens::snake::Run;
use snake::{Cell, Game, Outcome};

use crate::snake::art::{Point, between};

/// A swallow moves this many cells down the body at each step, and so backwards over the ground.
const SWALLOW_SPEED: f64 = 1.5;

/// What a frame shows.
pub struct Moment {
    /// The game after its latest step.
    pub game: Game,
    /// Where each tail was before that step.
    pub tails: Vec<Cell>,
    /// How much of that step has played out, from 0 to 1.
    pub progress: f64,
    /// Which snake ate each recent pill, and at which step.
    meals: Vec<(usize, u64)>,
}

/// The lump that a pill makes on its way down a body.
pub struct Swallow {
    /// Whose it is.
    pub snake: usize,
    /// Where it has got to.
    pub centre: Point,
    /// How much of its swelling is left, from 1 to 0.
    pub swelling: f64,
}

impl Moment {
    /// A run as it stands.
    pub fn of(run: &Run) -> Self {
        let has_crashed = run.game.outcome() == Some(Outcome::Crashed);
        Self {
            game: run.game.clone(),
            tails: run.tails.clone(),
            progress: run.progress(),
            meals: if has_crashed { Vec::new() } else { run.swallows.clone() },
        }
    }

    /// A head is drawn sliding into its cell, so a pill eaten there stays until the mouth is over it.
    pub fn pill(&self) -> Option<Cell> {
        let just_eaten = self.meals.iter().find(|&&(_, step)| step == self.game.steps());
        match just_eaten {
            Some(&(snake, _)) if self.progress < 0.7 => Some(self.game.snakes()[snake].body[0]),
            _ => self.game.pill(),
        }
    }

    /// The swallows that have got past the neck and not yet to the tail.
    pub fn swallows(&self) -> impl Iterator<Item = Swallow> {
        self.meals.iter().filter_map(|&(snake, step)| {
            let body = &self.game.snakes()[snake].body;
            let age = (self.game.steps() - step) as f64 + self.progress;
            let along = age * SWALLOW_SPEED + 1.0 - self.progress;
            let from = *body.get(along as usize)?;
            let to = *body.get(along as usize + 1)?;
            let swelling = 1.0 - (along / SWALLOW_SPEED / Run::SWALLOW_STEPS as f64).powi(3);
            let centre = between(from, to, along.fract());
            (along > 1.8).then_some(Swallow { snake, centre, swelling })
        })
    }
}
