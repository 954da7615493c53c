//! What can be pointed at when a move only leaves the position worse.

use draughts::{Move, Position, Side, Squares};

use super::reason::Weakness;
use crate::material;

/// The answer to a move is shown for about this many plies.
pub(super) const ANSWER_PLIES: usize = 5;

/// A man runs away if it crowns within this many plies.
const RUNAWAY_PLIES: usize = 15;

/// The better line must hold every man off for this many plies longer.
const HELD_OFF_PLIES: usize = 8;

/// A side is short of moves with this many safe ones, or fewer.
const FEW_MOVES: usize = 1;

/// The weakness of a move, and as much of its answer as shows it.
pub(super) fn find(
    position: Position,
    played: Move,
    answer: &[Move],
    better: &[Move],
) -> (Weakness, Vec<Move>) {
    let side = position.turn();
    let next = position.after(played);
    let crowning = material::crowning(next, answer, side.opponent());
    if let Some(ply) = crowning.filter(|&ply| ply < RUNAWAY_PLIES)
        && better.len() > ply + 1
        && material::crowning(position, better, side.opponent())
            .is_none_or(|later| later > ply + HELD_OFF_PLIES)
    {
        let runner = material::origin(&answer[..ply], answer[ply].from());
        return (Weakness::Runaway(runner), answer[..=ply].to_vec());
    }
    // A piece that goes here was not proved to be this move's fault, so the line stops short of it.
    let keeps_pieces = |line: &Vec<Move>| {
        material::lead_after(next, line, side) >= material::lead(&position, side)
    };
    let mut lengths = (1..=ANSWER_PLIES).rev().map(|plies| material::shown(next, answer, plies));
    let shown = lengths.find(keeps_pieces).unwrap_or_default();
    let better = material::shown(position, better, shown.len() + 1);
    let end = material::after(next, &shown);
    let free = safe_movers(&end, side);
    let stuck: Squares = end.pieces(side).iter().filter(|&own| !free.contains(own)).collect();
    let free_if_better = safe_movers(&material::after(position, &better), side);
    let weakness = if opens_back_row(&position, played, &better) {
        Weakness::BackRow(played.from())
    } else if free.len() as usize <= FEW_MOVES
        && free_if_better.len() > free.len()
        && stuck.len() > 1
    {
        Weakness::Stuck(stuck)
    } else {
        Weakness::LongTerm
    };
    (weakness, shown)
}

/// Whether a man leaves the back row while the opponent has men, and the better line leaves it whole.
fn opens_back_row(position: &Position, played: Move, better: &[Move]) -> bool {
    let side = position.turn();
    let is_guard = |chosen: &Move| {
        let home = if side == Side::Black { 1..=4 } else { 29..=32 };
        position.men(side).contains(chosen.from()) && home.contains(&chosen.from().number())
    };
    is_guard(&played)
        && !better.iter().step_by(2).any(is_guard)
        && !position.men(side.opponent()).is_empty()
}

/// A side's pieces that have a move after which they cannot be jumped.
fn safe_movers(position: &Position, side: Side) -> Squares {
    let position = position.with_turn(side);
    if !position.capturers().is_empty() {
        return position.pieces(side);
    }
    let is_safe = |chosen: &Move| {
        let jumps = position.after(*chosen).legal_moves();
        !jumps.iter().any(|jump| jump.captured().contains(chosen.to()))
    };
    position.legal_moves().into_iter().filter(is_safe).map(Move::from).collect()
}
