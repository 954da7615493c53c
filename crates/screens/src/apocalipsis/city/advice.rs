//! What a hint says: the next step, or how far back the last escape lies.

use apocalipsis::{Direction, Solution, solve};

use super::attempt::Attempt;

/// The solver's answer to a request for a hint.
pub enum Advice {
    /// A shortest escape from where Tom is.
    Onward(Vec<Direction>),
    /// He must go back.
    Back {
        /// How many of his steps can stay.
        steps: usize,
        /// A shortest escape from there.
        route: Vec<Direction>,
        /// Whether there is proved to be none from where he is, and not only none found.
        is_proved: bool,
    },
    /// There is no escape from here, and none is known from the start.
    Impossible,
    /// The solver cannot tell.
    Unknown,
}

impl Advice {
    /// That for an attempt. It may take several runs of the solver.
    pub fn of(attempt: &Attempt) -> Self {
        match (solve(&attempt.game), attempt.route()) {
            (Solution::Escape(route), _) => Self::Onward(route),
            (Solution::Impossible, None) => Self::Impossible,
            (Solution::Unknown, None) => Self::Unknown,
            (here, Some(best)) => {
                let (steps, route) = last_escape(attempt, best);
                Self::Back { steps, route, is_proved: here == Solution::Impossible }
            }
        }
    }
}

/// The most steps of a lost attempt that leave an escape, and that escape. Once there is none there
/// never is again, so it bisects between the last step on the best route and the end.
fn last_escape(attempt: &Attempt, best: &[Direction]) -> (usize, Vec<Direction>) {
    let mut kept = attempt.keys().iter().zip(best).take_while(|(own, best)| own == best).count();
    let mut route = best[kept..].to_vec();
    let mut lost = attempt.keys().len();
    while kept + 1 < lost {
        let middle = kept.midpoint(lost);
        let mut earlier = attempt.clone();
        earlier.rewind(middle);
        match solve(&earlier.game) {
            Solution::Escape(escape) => {
                kept = middle;
                route = escape;
            }
            Solution::Impossible | Solution::Unknown => lost = middle,
        }
    }
    (kept, route)
}
