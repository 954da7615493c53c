//! Whether one move is a mistake, and how bad.

use draughts::{Game, Position, Step};

use super::comparison::{Comparison, Explanation};
use super::reason::{Mistake, Reason, Weakness};
use crate::analyst::{Analyst, Fate, Look};
use crate::forcing::HORIZON;
use crate::score::{LEVEL, SLIP, WINNING};

/// A move that gives this much away may be a blunder.
const BLUNDER: i32 = 75;

/// A move with nothing against it that can be pointed at must give this much away. A mark for less
/// would teach nothing.
const VAGUE_SLIP: i32 = 60;

/// Beyond this score the result is not in doubt, and only a move that loses pieces is a mistake.
const SETTLED: i32 = 170;

/// A piece that is lost within this many plies was left hanging.
const HANGING_PLIES: usize = 5;

/// A loss is followed for this many plies, if its proof does not give up first.
const DEEPEST_LOSS: usize = 30;

/// One step of a game, with the searches before and after it.
#[derive(Clone)]
pub(super) struct Case {
    /// Its place among the steps.
    pub index: usize,
    pub step: Step,
    /// The position before it.
    pub position: Position,
    /// The game after it.
    pub next: Game,
    /// How the position stood for the player.
    pub best: Look,
    /// How the game then stands for the opponent.
    pub after: Look,
}

/// How a move compares with the best.
struct Balance {
    given_away: i32,
    changes_fate: bool,
    changes_outlook: bool,
    is_lost: bool,
    /// Whether the result was beyond doubt, and still is.
    is_settled: bool,
}

impl Balance {
    fn of(best: &Look, actual: &Look) -> Self {
        let fates = best.fate.zip(actual.fate);
        let changes_fate = fates.is_some_and(|(best, actual)| actual < best);
        let is_lost = best.score <= -SETTLED;
        Self {
            given_away: best.score - actual.score,
            changes_fate,
            changes_outlook: best.score > -WINNING && actual.score <= -WINNING
                || best.score >= WINNING + LEVEL && actual.score <= LEVEL,
            is_lost,
            is_settled: !changes_fate && (fates.is_some() || is_lost || actual.score >= SETTLED),
        }
    }

    fn is_worse(&self) -> bool {
        self.changes_fate || self.given_away >= SLIP
    }

    fn is_blunder(&self, costs_pieces: bool) -> bool {
        let is_grave = self.given_away >= BLUNDER && !self.is_settled;
        self.changes_fate || is_grave && (self.changes_outlook || costs_pieces)
    }
}

impl Case {
    /// Whether the step may be a mistake. It seeks no deep reason.
    pub fn is_doubtful(&self, analyst: &Analyst<'_>) -> bool {
        self.judge_by(analyst, |comparison, _| Some(comparison.weakness())).is_some()
    }

    /// The mistake that the step is.
    pub fn judge(&self, analyst: &Analyst<'_>) -> Option<Mistake> {
        self.judge_by(analyst, explain)
    }

    fn judge_by(
        &self,
        analyst: &Analyst<'_>,
        explain: fn(&Comparison<'_>, &Look) -> Option<Explanation>,
    ) -> Option<Mistake> {
        let Self { index, step, position, ref next, ref best, ref after } = *self;
        let played = step.played()?;
        let actual = after.before(played);
        let balance = Balance::of(best, &actual);
        let is_same = *best.line.first()? == played;
        if is_same || !balance.changes_fate && balance.given_away < 0 {
            return None;
        }
        let comparison = Comparison { position, played, next, after, best, analyst };
        let costs_pieces = comparison.costs_pieces();
        let Explanation { reason, answer, better } = if !matches!(step, Step::Move(_)) {
            let matters = balance.is_worse() && (!balance.is_settled || costs_pieces);
            matters.then(|| comparison.plainly(Reason::MissedCapture))?
        } else if balance.is_worse() && !balance.is_settled {
            explain(&comparison, &actual)?
        } else if balance.is_worse() && costs_pieces {
            comparison.loss(HORIZON).or_else(|| comparison.missed_gain(HORIZON))?
        } else if costs_pieces || balance.is_lost {
            // A piece given away for nothing is worth a remark even where the result is the same.
            let is_hanging = |loss: &Explanation| !matches!(loss.reason, Reason::GivesBack(_));
            comparison.loss(HANGING_PLIES).filter(is_hanging)?
        } else {
            return None;
        };
        let is_blunder = balance.is_blunder(costs_pieces);
        Some(Mistake { step: index, position, played, is_blunder, answer, better, reason })
    }
}

/// The most telling of the true reasons, for a move that is worse than the best. Where the same side
/// is winning after both, a move with no definite reason against it is no mistake.
fn explain(comparison: &Comparison<'_>, actual: &Look) -> Option<Explanation> {
    let Comparison { analyst, best, .. } = comparison;
    let was = analyst.fate_by_tables(&comparison.position);
    let is = analyst.fate_by_tables(&comparison.next.position()).map(Fate::reversed);
    let is_in_tables = analyst.has_in_tables(&comparison.position);
    let ending = match was.zip(is).filter(|_| is_in_tables) {
        Some((Fate::Win, Fate::Draw)) => Some(Reason::ThrowsWin),
        Some((Fate::Win, Fate::Loss)) => Some(Reason::TurnsWinToLoss),
        Some((Fate::Draw, Fate::Loss)) => Some(Reason::ThrowsDraw),
        Some((Fate::Win, Fate::Win)) if (best.fate, actual.fate) == (was, Some(Fate::Draw)) => {
            Some(Reason::WinsTooLate)
        }
        _ => None,
    };
    let most_plies = if ending.is_some() { HORIZON } else { DEEPEST_LOSS };
    let misses_win = best.fate == Some(Fate::Win) && actual.fate != Some(Fate::Win);
    let loses_game = actual.fate == Some(Fate::Loss) && best.score > -WINNING;
    let was_worth_winning = best.score > LEVEL;
    let is_decided = best.score <= -WINNING || actual.score >= WINNING || is_in_tables;
    let is_worth_telling = |found: &Explanation| {
        // With no answer to show, pieces fall at once.
        found.reason != Reason::Weakens(Weakness::LongTerm)
            || found.answer.is_empty()
            || best.score - actual.score >= VAGUE_SLIP
    };
    comparison
        .draw_by_rule()
        .or_else(|| comparison.loss(most_plies))
        .or_else(|| ending.map(|reason| comparison.plainly(reason)))
        .or_else(|| comparison.missed_gain(if was_worth_winning { most_plies } else { HORIZON }))
        .or_else(|| misses_win.then(|| comparison.missed_win()).flatten())
        .or_else(|| comparison.crown())
        .or_else(|| loses_game.then(|| comparison.plainly(Reason::LosesGame)))
        .or_else(|| (!is_decided).then(|| comparison.weakness()).filter(is_worth_telling))
}
