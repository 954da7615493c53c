//! Finds a shortest escape: depth-first search under a bound that grows until one fits.

use crate::estimate::{Estimate, NEVER};
use crate::grid::{TOP_ROW, spread};
use crate::{Direction, Game, Outcome};

/// How much work [`solve`] may do. It is counted, not timed, so every machine answers alike.
const BUDGET: u64 = 32_000_000;

/// What trying a step costs, besides one for each zombie that is awake.
const STEP_COST: u64 = 4;

/// What is known about escaping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A shortest escape.
    Escape(Vec<Direction>),
    /// There is none.
    Impossible,
    /// The solver's budget ran out first.
    Unknown,
}

/// Solves a game from where it stands, within a fixed budget and in constant memory.
pub fn solve(game: &Game) -> Solution {
    solve_within(game, NEVER.into(), BUDGET)
}

/// As [`solve`], but an escape longer than `longest` does not count.
pub(crate) fn solve_within(game: &Game, longest: usize, budget: u64) -> Solution {
    match game.outcome() {
        Some(Outcome::Escaped) => return Solution::Escape(Vec::new()),
        Some(_) => return Solution::Impossible,
        None => {}
    }
    let mut search = Search {
        estimate: Estimate::new(game),
        budget,
        shortest_possible: game.tom().row().into(),
        bound: 0,
        was_cut: false,
        route: Vec::new(),
        best: None,
    };
    let (mut stride, mut last_cost) = (1, 0);
    loop {
        let (bound, before) = ((search.shortest_possible + stride - 1).min(longest), search.budget);
        (search.bound, search.was_cut) = (bound, false);
        if search.explore(game).is_err() {
            return Solution::Unknown;
        }
        if let Some(route) = search.best {
            return Solution::Escape(route);
        }
        if !search.was_cut || bound == longest {
            return Solution::Impossible;
        }
        // Once the tree stops growing fast, small strides would only repeat work.
        let cost = before - search.budget;
        stride = if cost < 3 * last_cost { stride * 2 } else { stride };
        (search.shortest_possible, last_cost) = (bound + 1, cost);
    }
}

struct OutOfBudget;

struct Search {
    estimate: Estimate,
    budget: u64,
    /// No escape is shorter than this.
    shortest_possible: usize,
    /// Only escapes up to this long are of interest.
    bound: usize,
    /// Whether the bound has cut off a line that might have escaped.
    was_cut: bool,
    route: Vec<Direction>,
    best: Option<Vec<Direction>>,
}

impl Search {
    fn explore(&mut self, game: &Game) -> Result<(), OutOfBudget> {
        let turn = self.route.len() + 1;
        for direction in [Direction::Up, Direction::Left, Direction::Right, Direction::Down] {
            let open = game
                .tom()
                .neighbour(direction)
                .filter(|cell| (game.walls | game.trail) & cell.bit() == 0);
            let Some(target) = open.filter(|_| self.bound >= self.shortest_possible) else {
                continue;
            };
            let left = self.estimate.steps_left(target, turn, direction);
            if turn + left > self.bound {
                self.was_cut |= left < NEVER.into();
                continue;
            }
            let cost = STEP_COST + u64::from(game.awake.count_ones());
            self.budget = self.budget.checked_sub(cost).ok_or(OutOfBudget)?;
            let mut next = *game;
            self.route.push(direction);
            match next.step(direction).map(|()| next.outcome()) {
                Ok(Some(Outcome::Escaped)) => {
                    (self.best, self.bound) = (Some(self.route.clone()), turn - 1)
                }
                Ok(None) if can_still_reach_the_top(&next) => self.explore(&next)?,
                _ => {}
            }
            self.route.pop();
        }
        Ok(())
    }
}

fn can_still_reach_the_top(game: &Game) -> bool {
    let open = !(game.walls | game.trail);
    let mut reached = game.tom().bit();
    while reached & TOP_ROW == 0 {
        let further = spread(reached) & open;
        if further == reached {
            return false;
        }
        reached = further;
    }
    true
}
