//! Every shortest escape from a city, by which the story's cities are found and checked.

use crate::estimate::Estimate;
use crate::solver::solve_within;
use crate::{City, Direction, Game, Outcome, Solution};

/// How far to look for an escape.
#[derive(Clone, Copy)]
pub struct Limits {
    /// A longer escape does not count.
    pub longest: usize,
    /// The solver's work, of which [`crate::solve`] may do 32 million.
    pub work: u64,
}

/// The shortest escapes within the limits, up to `most` of them, or `None` if the work runs out.
pub fn shortest(city: &City, limits: Limits, most: usize) -> Option<Vec<Vec<Direction>>> {
    let game = Game::new(city);
    let first = match solve_within(&game, limits.longest, limits.work) {
        Solution::Escape(route) => route,
        Solution::Impossible => return Some(Vec::new()),
        Solution::Unknown => return None,
    };
    if most == 1 {
        return Some(vec![first]);
    }
    let mut listing = Listing {
        estimate: Estimate::new(&game.state),
        par: first.len(),
        most,
        route: Vec::new(),
        found: Vec::new(),
    };
    listing.extend(&game);
    Some(listing.found)
}

struct Listing {
    estimate: Estimate,
    par: usize,
    most: usize,
    route: Vec<Direction>,
    found: Vec<Vec<Direction>>,
}

impl Listing {
    /// Adds the escapes that go on from a game, which `self.route` leads to.
    fn extend(&mut self, game: &Game) {
        let turn = self.route.len() + 1;
        for direction in Direction::ALL {
            let Some(stride) = game.state.stride(direction) else { continue };
            let is_in_time = turn + self.estimate.steps_left(&game.state, stride, turn) <= self.par;
            let mut next = *game;
            if !is_in_time || self.found.len() == self.most || next.step(direction).is_err() {
                continue;
            }
            self.route.push(direction);
            match next.outcome() {
                Some(Outcome::Escaped) => self.found.push(self.route.clone()),
                Some(_) => {}
                None => self.extend(&next),
            }
            self.route.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_round_a_barricade_is_listed() {
        let city = format!("........../....#...../{}....T.....", "........../".repeat(7));
        let count = |longest, most| {
            shortest(&city.parse().unwrap(), Limits { longest, work: 100_000 }, most).unwrap().len()
        };
        // One step to either side, in any of the eight rows below the barricade.
        assert_eq!([count(20, 99), count(20, 4), count(9, 99)], [16, 4, 0]);
    }
}
