//! Finds a shortest escape: depth-first search under a bound that grows until one fits.
//!
//! It knows no rule: it plays turns, and asks the estimate which are not worth playing.

use crate::estimate::{Estimate, NEVER, distance_to_an_exit, is_cut_off};
use crate::rules::State;
use crate::{Direction, Game, Outcome};

/// How much work [`solve`] may do. It is counted, not timed, so every machine answers alike.
const BUDGET: u64 = 32_000_000;

/// What trying a step costs, besides one for each zombie that is awake.
const STEP_COST: u64 = 4;

/// The order in which steps are tried. It decides which of several shortest escapes is given.
const ORDER: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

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
        estimate: Estimate::new(&game.state),
        budget,
        shortest_possible: distance_to_an_exit(&game.state),
        bound: 0,
        was_cut: false,
        route: Vec::new(),
        best: None,
    };
    let mut stride = 1;
    let mut last_cost = 0;
    loop {
        let bound = (search.shortest_possible + stride - 1).min(longest);
        let budget_before = search.budget;
        search.bound = bound;
        search.was_cut = false;
        if search.explore(&game.state).is_err() {
            return Solution::Unknown;
        }
        if let Some(route) = search.best {
            return Solution::Escape(route);
        }
        if !search.was_cut || bound == longest {
            return Solution::Impossible;
        }
        // Once the tree stops growing fast, small strides would only repeat work.
        let cost = budget_before - search.budget;
        if cost < 3 * last_cost {
            stride *= 2;
        }
        last_cost = cost;
        search.shortest_possible = bound + 1;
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
    /// Tries every step from a state of a game that is not over, which `self.route` leads to.
    fn explore(&mut self, state: &State) -> Result<(), OutOfBudget> {
        let turn = self.route.len() + 1;
        for direction in ORDER {
            if self.bound < self.shortest_possible {
                break;
            }
            let Some(stride) = state.stride(direction) else { continue };
            let steps_left = self.estimate.steps_left(state, stride, turn);
            if turn + steps_left > self.bound {
                self.was_cut |= steps_left < NEVER.into();
                continue;
            }
            let cost = STEP_COST + u64::from(state.awake.count_ones());
            self.budget = self.budget.checked_sub(cost).ok_or(OutOfBudget)?;
            self.route.push(direction);
            let mut next = *state;
            match next.play_turn(stride, |_, _| {}) {
                Some(Outcome::Escaped) => {
                    self.best = Some(self.route.clone());
                    self.bound = turn - 1;
                }
                None if !is_cut_off(&next) => self.explore(&next)?,
                Some(_) | None => {}
            }
            self.route.pop();
        }
        Ok(())
    }
}
