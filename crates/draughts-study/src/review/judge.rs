//! Whether one move is a mistake, and how bad.

use draughts::{Game, Step};

use super::Mistake;
use super::history::History;
use super::reason::{Comparison, Reason};
use crate::analyst::{Fate, Look};
use crate::material;
use crate::score::{LEVEL, SLIP, WINNING};

/// A move that gives this much away may be a blunder.
const BLUNDER: i32 = 75;

/// Beyond this score the result is not in doubt, and only a move that loses pieces is a mistake.
const SETTLED: i32 = 170;

/// Lines are shown, and pieces counted along them, for about this many plies.
const SHOWN_PLIES: usize = 10;

/// A piece that is lost within this many plies was left hanging.
const HANGING_PLIES: usize = 5;

/// Judges a step by the searches `before` and `after` it. `next` is the game after it.
pub(super) fn judge(
    history: &History,
    index: usize,
    next: &Game,
    before: &Look,
    after: &Look,
) -> Option<Mistake> {
    let step = history.steps[index];
    let played = step.played()?;
    if *before.line.first()? == played {
        return None;
    }
    let position = history.positions[index];
    let better = material::shown(position, &before.line, SHOWN_PLIES);
    let answer = material::shown(next.position(), &after.line, SHOWN_PLIES);
    let comparison = Comparison { position, played, next, answer: &answer, better: &better };

    let actual = after.before(played);
    let fates = before.fate.zip(actual.fate);
    let changes_fate = fates.is_some_and(|(best, actual)| actual < best);
    let given_away = before.score - actual.score;
    if !changes_fate && given_away < 0 {
        return None;
    }
    let is_lost = before.score <= -SETTLED;
    let is_settled = !changes_fate && (fates.is_some() || is_lost || actual.score >= SETTLED);
    let is_worse = changes_fate || given_away >= SLIP;
    let costs_pieces = comparison.costs_pieces();

    let reason = if matches!(step, Step::Move(_)) {
        let loss = comparison.loss();
        // A piece given away for nothing is worth a remark even where the result is the same.
        let is_needless = loss.as_ref().is_some_and(is_hanging) && (costs_pieces || is_lost);
        match (is_worse, is_settled) {
            (true, false) => Some(explain(&comparison, loss, before, &actual)),
            _ if is_needless => loss,
            (true, true) if costs_pieces => loss.or_else(|| comparison.missed_gain()),
            _ => None,
        }
    } else {
        (is_worse && (!is_settled || costs_pieces)).then_some(Reason::MissedCapture)
    }?;

    let changes_outlook = before.score > -WINNING && actual.score <= -WINNING
        || before.score >= WINNING + LEVEL && actual.score <= LEVEL;
    let is_grave = given_away >= BLUNDER && !is_settled && (changes_outlook || costs_pieces);
    let is_blunder = changes_fate || is_grave;
    Some(Mistake { step: index, side: position.turn(), played, is_blunder, better, reason })
}

/// Whether pieces are lost within a few plies.
fn is_hanging(loss: &Reason) -> bool {
    match loss {
        Reason::AllowsShot(_, line) | Reason::Loses(_, line) | Reason::LosesSooner(_, line) => {
            line.len() <= HANGING_PLIES
        }
        _ => false,
    }
}

/// The most telling of the true reasons, for a move that is worse than the best.
fn explain(
    comparison: &Comparison<'_>,
    loss: Option<Reason>,
    best: &Look,
    actual: &Look,
) -> Reason {
    match (best.fate, actual.fate) {
        (Some(Fate::Win), Some(Fate::Draw)) => {
            comparison.draw_by_rule().unwrap_or(Reason::ThrowsWin)
        }
        (Some(Fate::Win), Some(Fate::Loss)) => loss.unwrap_or(Reason::TurnsWinToLoss),
        (Some(Fate::Draw), Some(Fate::Loss)) => loss.unwrap_or(Reason::ThrowsDraw),
        _ => {
            let loses_game = actual.fate == Some(Fate::Loss) && best.score > -WINNING;
            comparison
                .draw_by_rule()
                .or(loss)
                .or_else(|| loses_game.then_some(Reason::LosesGame))
                .or_else(|| comparison.missed_gain())
                .or_else(|| (best.fate == Some(Fate::Win)).then_some(Reason::MissesWin))
                .or_else(|| comparison.crown())
                .unwrap_or(Reason::Weakens)
        }
    }
}
