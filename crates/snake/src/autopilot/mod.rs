//! The autopilot. It sees what a player sees: the field, the snakes and the present pill.

mod filler;
mod forager;
mod planner;
mod streets;

use crate::{Direction, Game};
use filler::Filler;
use forager::Forager;

/// It gives up after this many steps without a pill, for each cell of the field.
const PATIENCE: u64 = 6;

enum Strategy {
    Fill(Box<Filler>),
    Forage(Forager),
}

/// Steers one snake of one game.
///
/// Given a new game of one snake, with no obstacles and an even side, it always fills the field.
/// Otherwise it eats for as long as it can do so safely.
pub struct Autopilot {
    strategy: Strategy,
    snake: usize,
    /// How many pills had been eaten, and at which step, when that last changed.
    last_meal: (u32, u64),
}

impl Autopilot {
    /// A pilot for the snake with this index, which it must steer at every step from now on.
    pub fn new(game: &Game, snake: usize) -> Self {
        let strategy = Filler::new(game).map_or_else(
            || Strategy::Forage(Forager::new()),
            |filler| Strategy::Fill(Box::new(filler)),
        );
        Self { strategy, snake, last_meal: (0, game.steps()) }
    }

    /// The next heading; `None` once the game has ended, or has stalled with no pill in reach.
    pub fn steer(&mut self, game: &Game) -> Option<Direction> {
        let snake = game.snakes().get(self.snake)?;
        let pill = game.pill()?;
        let eaten = game.snakes().iter().map(|snake| snake.eaten).sum();
        if eaten != self.last_meal.0 {
            self.last_meal = (eaten, game.steps());
        }
        let has_stalled = game.steps().saturating_sub(self.last_meal.1)
            > PATIENCE * game.field().blocked.len() as u64;
        if game.outcome().is_some() || has_stalled {
            return None;
        }
        match &mut self.strategy {
            Strategy::Fill(filler) => filler.steer(snake.body.len(), pill),
            Strategy::Forage(forager) => {
                Some(forager.steer(game, self.snake, pill).unwrap_or(snake.heading))
            }
        }
    }
}
