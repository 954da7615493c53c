//! What a side can force against every reply. It counts pieces and crowns and nothing else, so it
//! can prove what one line of the engine's only suggests.

use draughts::{Move, Position, Side};

use crate::material;

/// No proof looks further than this many plies. With many kings, each one more costs dearly.
pub const HORIZON: usize = 10;

/// Whether a side can force success: on its own turn one move must succeed, and on the opponent's
/// every move must.
fn can_force(position: &Position, side: Side, succeeds: impl Fn(Move) -> bool) -> bool {
    if position.turn() == side {
        any_move(position, succeeds)
    } else {
        !any_move(position, |chosen| !succeeds(chosen))
    }
}

/// Whether any legal move passes a test. Unlike `legal_moves`, it builds no list.
fn any_move(position: &Position, passes: impl Fn(Move) -> bool) -> bool {
    let mut is_found = false;
    position.for_each_move(|chosen| is_found = is_found || passes(chosen));
    is_found
}

/// Whether a side can be sure of this lead in pieces, or of the game, after so many plies and the
/// captures that follow them.
pub fn secures_lead(position: &Position, side: Side, lead: i32, plies: usize) -> bool {
    if plies == 0 && position.capturers().is_empty() && position.can_move() {
        return material::lead(position, side) >= lead;
    }
    can_force(position, side, |chosen| {
        secures_lead(&position.after(chosen), side, lead, plies.saturating_sub(1))
    })
}

/// Whether a side can be sure to crown a man within so many plies.
pub fn secures_crown(position: &Position, side: Side, plies: usize) -> bool {
    if plies == 0 || !position.can_move() {
        return false;
    }
    can_force(position, side, |chosen| {
        let is_crowning = position.turn() == side && position.crowns(chosen);
        is_crowning || secures_crown(&position.after(chosen), side, plies - 1)
    })
}
