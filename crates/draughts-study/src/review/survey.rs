//! The searches of a review: a quick one of each position, and a longer one round each doubtful move.

use draughts::{Game, Move, Side, Step};
use draughts_engine::Search;

use super::history::History;
use super::judge::Case;
use crate::analyst::{self, Analyst, Fate, Look};

/// The nodes of the first search of each position.
pub(super) const FIRST_NODES: u64 = 250_000;

/// The nodes of the second search, round a move that seems bad.
const SECOND_NODES: u64 = 1_200_000;

/// What the searches have found.
pub(super) struct Survey {
    /// Black's score at the start and after each step.
    pub scores: Vec<i32>,
    /// The engine's choice at each step.
    pub choices: Vec<Option<Move>>,
    /// The steps that may be mistakes, in order.
    pub doubtful: Vec<Case>,
}

/// Searches a game, and then the game after its best move unless the result is proved already.
///
/// The move played was proved to draw or lose by a search that began one ply later. Without that
/// extra ply the best move could seem better only because its own end is out of sight.
fn look_past_best_move(analyst: &mut Analyst<'_>, search: Search, game: &Game) -> Look {
    let look = analyst.look(search, game);
    let is_sure = look.fate.is_some() && !analyst::is_draw_near(game);
    let mut next = game.clone();
    match look.line.first() {
        Some(&best) if !is_sure && next.play(best).is_ok() => {
            analyst.look(search, &next).before(best)
        }
        _ => look,
    }
}

impl Survey {
    /// Searches with the given search, if there is one. It gives nothing if it is stopped.
    pub fn of(
        history: &History,
        analyst: &mut Analyst<'_>,
        search: Option<Search>,
        progress: impl Fn(f64),
    ) -> Option<Self> {
        let count = history.steps.len();
        let first_search = search.unwrap_or(Search::for_nodes(FIRST_NODES));
        let second_search = search.unwrap_or(Search::for_nodes(SECOND_NODES));
        let for_black = |index: usize, look: &Look| {
            if history.positions[index].turn() == Side::Black { look.score } else { -look.score }
        };
        let mut survey =
            Self { scores: vec![0; count + 1], choices: vec![None; count], doubtful: Vec::new() };
        // From the last move back, so that each search finds the later positions in the engine's table.
        let mut after = analyst.look(first_search, &history.before(count));
        for index in (0..count).rev() {
            let game = history.before(index);
            let next = history.after(index);
            if next.outcome().is_some() {
                after = analyst.look(first_search, &next);
            }
            let best = analyst.look(first_search, &game);
            let step = history.steps[index];
            let mut case = Case { index, step, position: game.position(), next, best, after };
            if case.is_doubtful(analyst) {
                if search.is_none() && case.after.fate.is_none() {
                    case.after = analyst.look(second_search, &case.next);
                }
                if case.after.fate.is_some() {
                    case.best = look_past_best_move(analyst, second_search, &game);
                } else if search.is_none() {
                    case.best = analyst.look(second_search, &game);
                }
                survey.doubtful.push(case.clone());
            }
            if analyst.is_stopped() {
                return None;
            }
            survey.scores[index + 1] = for_black(index + 1, &case.after);
            survey.choices[index] = case.best.line.first().copied();
            after = match (step, case.best.fate, case.after.fate) {
                // A draw by the rules may lie beyond the search, but the game has shown the way to it.
                (Step::Move(played), Some(Fate::Loss), Some(Fate::Draw)) => {
                    case.after.before(played)
                }
                _ => case.best,
            };
            progress(1.0 - index as f64 / count as f64);
        }
        survey.scores[0] = for_black(0, &after);
        survey.doubtful.reverse();
        Some(survey)
    }
}
