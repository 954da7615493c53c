//! Scores, and who wins a duel.

use std::cmp::Ordering;

use crate::game::{Game, Outcome, Snake};
use crate::options::Options;

/// What a pill is worth.
pub const POINTS_A_PILL: u32 = 10;

/// The score of the snake at a place from 0.
pub fn score(game: &Game, snake: usize) -> u32 {
    game.snakes().get(snake).map_or(0, |snake| snake.eaten * POINTS_A_PILL)
}

/// The score for filling a field as if it had no obstacles. A duel keeps no scores.
pub fn highest_score(options: Options) -> Option<u32> {
    if options.is_duel() {
        return None;
    }
    let setup = options.setup(0);
    let length = Game::new(setup).ok()?.snakes()[0].body.len() as u32;
    Some((setup.width * setup.height - length) * POINTS_A_PILL)
}

/// The place of the snake that has won a duel: the survivor, or in a full field the one that ate
/// more.
pub fn winner(game: &Game) -> Option<usize> {
    let [first, second] = game.snakes() else { return None };
    let survives = |snake: &Snake| snake.crash.is_none();
    let order = match game.outcome()? {
        Outcome::Filled => first.eaten.cmp(&second.eaten),
        Outcome::Crashed => survives(first).cmp(&survives(second)),
    };
    match order {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}
