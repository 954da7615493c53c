//! Scores, and who wins a classic game of two.

use std::cmp::Ordering;

use crate::game::{Game, Outcome, Snake};
use crate::options::Options;

/// What a pill is worth.
pub const POINTS_A_PILL: u32 = 10;

/// A snake's score in the classic game.
pub fn score(snake: &Snake) -> u32 {
    snake.eaten * POINTS_A_PILL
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

/// The place of the snake that has won a classic game of two: the survivor, or in a full field the one that ate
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
