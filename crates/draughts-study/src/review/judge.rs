//! Whether one move is a mistake, how bad, and why.

use draughts::{Move, Position, Side, Step};

use super::{Look, Mistake, Reason, shown};
use crate::material;
use crate::score::{LEVEL, PROVED, WINNING};

/// A move that gives this much away is a mistake, and one that gives this much a blunder.
const MISTAKE: i32 = 35;
const BLUNDER: i32 = 75;

/// Beyond this score a game is so won that only the loss of a piece is worth a remark.
const SETTLED: i32 = 170;

/// Lines are shown, and pieces counted along them, for about this many plies.
const SHOWN_PLIES: usize = 10;

/// A piece that is lost within this many plies was left hanging.
const HANGING_PLIES: usize = 5;

/// With this many pieces or fewer, the game is an ending.
const ENDING_PIECES: u32 = 8;

/// A crowning is blamed on a move if it comes within this many plies.
const CROWNING_PLIES: usize = 5;

/// The first ply of a line at which a side crowns.
fn crowning(mut position: Position, line: &[Move], side: Side) -> Option<usize> {
    line.iter().position(|&chosen| {
        let before = position;
        position = position.after(chosen);
        before.turn() == side && before.crowns(chosen)
    })
}

/// A side's lead in pieces at the last quiet point of a line.
fn lead_after(start: Position, line: &[Move], side: Side) -> i32 {
    let gain = material::trades(start, line).last().map_or(0, |trade| trade.gain());
    material::lead(&start, side) + if start.turn() == side { gain } else { -gain }
}

/// Judges the step with this index by a look at the position before it and at the one after.
pub(super) fn judge(
    index: usize,
    position: Position,
    step: Step,
    before: &Look,
    after: &Look,
) -> Option<Mistake> {
    step.played().filter(|played| before.line.first() != Some(played))?;
    let (next, side, (best, got)) =
        (position.after_step(step), position.turn(), (before.score, -after.score));
    let (better, answer) =
        (shown(position, &before.line, SHOWN_PLIES), shown(next, &after.line, SHOWN_PLIES));
    let lead = lead_after(next, &answer, side);
    let costs_pieces = lead < lead_after(position, &better, side);
    let is_poorer = lead < material::lead(&position, side);
    let loss = material::lasting_gain(next, &answer).filter(|_| is_poorer);
    let hangs_piece = loss.is_some_and(|trade| trade.plies <= HANGING_PLIES);
    let is_settled = got >= SETTLED || best <= -SETTLED;
    // A piece given away for nothing is worth a remark even where the result is the same.
    // In a lost game every line costs pieces in the end, so only the nearest plies are compared.
    let soon = shown(position, &before.line, HANGING_PLIES);
    let hastens_loss = best <= -SETTLED && lead < lead_after(position, &soon, side);
    let is_needless = hangs_piece && (costs_pieces || hastens_loss) && got <= best;
    if !is_needless && (best - got < MISTAKE || is_settled && !costs_pieces && !hangs_piece) {
        return None;
    }
    let is_ending = position.piece_count() <= ENDING_PIECES;
    let loss = loss.filter(|_| costs_pieces || hangs_piece);
    let gain = material::lasting_gain(position, &better).filter(|_| costs_pieces);
    let crown = crowning(next, &answer, side.opponent()).filter(|&ply| {
        ply < CROWNING_PLIES && crowning(position, &better, side.opponent()).is_none()
    });
    let reason = match (step, loss, gain, crown) {
        (Step::Missed(_) | Step::Huffed(..) | Step::Passed(_), ..) => Reason::MissedCapture,
        _ if is_ending && best >= PROVED && got.abs() <= LEVEL => Reason::ThrowsWin,
        (_, Some(trade), ..) => Reason::Loses(trade, answer[..trade.plies].to_vec()),
        _ if is_ending && best > -WINNING && got <= -PROVED => Reason::ThrowsDraw,
        (_, _, Some(trade), _) => Reason::Misses(better[..trade.plies].to_vec()),
        (.., Some(ply)) => Reason::AllowsCrown(answer[..=ply].to_vec()),
        _ => Reason::Weakens,
    };
    // A blunder changes what the game should come to.
    let changes_result =
        best > -WINNING && got <= -WINNING || best >= WINNING + LEVEL && got <= LEVEL;
    let is_blunder = best - got >= BLUNDER && !is_settled && (changes_result || costs_pieces);
    Some(Mistake { step: index, side, is_blunder, better, reason })
}
