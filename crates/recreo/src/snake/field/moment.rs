//! Play at one instant between two steps, and where the things that slide have got to.

use screens::snake::{Meal, Run};
use snake::play::{Flavour, Pill, Play};
use snake::{Cell, Snake};

use crate::snake::art::{Point, between, towards};

/// A swallow moves this many cells down the body at each step, and so backwards over the ground.
const SWALLOW_SPEED: f64 = 1.5;

/// The burst of a snake that is out of a round stays for so many steps.
const BURST_STEPS: u64 = 4;

/// What a frame shows.
pub struct Moment {
    /// The play after its latest step.
    pub play: Play,
    /// The same before that step.
    pub before: Play,
    /// How much of that step has played out, from 0 to 1.
    pub progress: f64,
    meals: Vec<Meal>,
    crashes: Vec<(usize, u64)>,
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
        Self {
            play: run.play.clone(),
            before: run.before.clone(),
            progress: run.progress(),
            meals: run.meals.clone(),
            crashes: run.crashes.clone(),
        }
    }

    /// The snakes in sight, each with its seat. One that is out goes after its last step.
    pub fn snakes(&self) -> impl Iterator<Item = (usize, &Snake)> {
        let is_gone = |seat: usize| self.before.snakes()[seat].crash.is_some();
        self.play.snakes().iter().enumerate().filter(move |&(seat, _)| !is_gone(seat))
    }

    /// How far a snake has slid. One that has crashed stands still.
    pub fn progress_of(&self, snake: &Snake) -> f64 {
        if snake.crash.is_some() { 1.0 } else { self.progress }
    }

    /// Where a snake's tail slides from.
    pub fn old_tail(&self, seat: usize) -> Option<Cell> {
        let [old, new] = [&self.before, &self.play].map(|play| play.snakes()[seat].body.back());
        Some(towards(*new?, *old?))
    }

    /// Where snakes have lately crashed.
    pub fn bursts(&self) -> impl Iterator<Item = Point> {
        let recent = self.crashes.iter().filter(|(_, step)| self.play.steps() - step < BURST_STEPS);
        recent.map(|&(seat, _)| {
            let snake = &self.play.snakes()[seat];
            between(snake.body[0], snake.heading.from(snake.body[0]), 0.9)
        })
    }

    /// A head is drawn sliding into its cell, so a pill eaten there stays until the mouth is over it.
    pub fn pills(&self) -> impl Iterator<Item = Pill> {
        let just_eaten =
            self.meals.iter().filter(|meal| meal.step == self.play.steps() && self.progress < 0.7);
        self.play.pills().into_iter().chain(just_eaten.map(|meal| meal.pill))
    }

    /// The swallows that have got past the neck and not yet to the tail.
    pub fn swallows(&self) -> impl Iterator<Item = Swallow> {
        self.meals.iter().filter(|meal| meal.pill.flavour == Flavour::Plain).filter_map(|meal| {
            let snake = Some(&self.play.snakes()[meal.snake]).filter(|own| own.crash.is_none())?;
            let age = (self.play.steps() - meal.step) as f64 + self.progress;
            let along = age * SWALLOW_SPEED + 1.0 - self.progress;
            let from = *snake.body.get(along as usize)?;
            let to = towards(from, *snake.body.get(along as usize + 1)?);
            let swelling = 1.0 - (along / SWALLOW_SPEED / Run::SWALLOW_STEPS as f64).powi(3);
            let centre = between(from, to, along.fract());
            (along > 1.8).then_some(Swallow { snake: meal.snake, centre, swelling })
        })
    }
}
