//! Where pieces really changed hands in a game.

use std::ops::Range;

use draughts::{Position, Side};

use super::reason::{Mistake, Reason};
use crate::material;
use crate::score::{LEVEL, WINNING};

/// A change of the lead is real if it was not just gained, nor comes back, within this many plies.
const SETTLING_PLIES: usize = 6;

/// A run of captures that left one side richer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Swing {
    /// Its steps, from one quiet position to the next.
    pub steps: Range<usize>,
    pub winner: Side,
    /// How many pieces it won.
    pub count: u32,
}

/// Pieces that went some moves after the mistake that cost them, or with no mistake found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The loser's last step before the captures.
    pub step: usize,
    /// How many pieces went.
    pub count: u32,
    /// The step of the mistake since which the loser has stood worse.
    pub cause: Option<usize>,
}

/// The swings of a game with these positions.
pub(super) fn swings(positions: &[Position]) -> Vec<Swing> {
    let is_quiet = |&index: &usize| positions[index].capturers().is_empty();
    let quiet: Vec<_> =
        (0..positions.len()).filter(|index| *index == 0 || is_quiet(index)).collect();
    let swing = |(place, pair): (usize, &[usize])| {
        let [from, to] = [pair[0], pair[1]];
        let change = material::lead(&positions[to], Side::Black)
            - material::lead(&positions[from], Side::Black);
        let winner = if change > 0 { Side::Black } else { Side::White };
        let lead = |&index: &usize| material::lead(&positions[index], winner);
        let before = quiet[..=place].iter().rev().take_while(|&&own| own + SETTLING_PLIES >= from);
        let after = quiet[place + 1..].iter().take_while(|&&own| own <= to + SETTLING_PLIES);
        let lasts = after.map(lead).min()? > lead(&from);
        let count = lead(&to) - before.map(lead).max()?;
        (lasts && count > 0).then_some(Swing { steps: from..to, winner, count: count as u32 })
    };
    quiet.windows(2).enumerate().filter_map(swing).collect()
}

/// The losses of a game with these positions, Black's scores and mistakes.
pub(super) fn losses(positions: &[Position], scores: &[i32], mistakes: &[Mistake]) -> Vec<Loss> {
    let mut losses = Vec::new();
    // For each side, the first step that no earlier loss accounts for.
    let mut since = [0; 2];
    for Swing { steps, winner, count } in swings(positions) {
        let loser = winner.opponent();
        let earliest = std::mem::replace(&mut since[loser as usize], steps.end);
        let Some(step) = (0..=steps.start).rfind(|&own| positions[own].turn() == loser) else {
            continue;
        };
        let own = || mistakes.iter().filter(|mistake| mistake.side() == loser);
        let is_told =
            own().any(|mistake| (step..steps.end).contains(&mistake.step) && names_a_loss(mistake));
        // A loss that its own mistake tells of is traced back only from a game that was lost already.
        let worse = if is_told { WINNING } else { LEVEL };
        let stands_worse =
            |&score: &i32| (if loser == Side::Black { -score } else { score }) > worse;
        let causes = own().filter(|mistake| {
            (earliest..=step).contains(&mistake.step)
                && if mistake.step == step {
                    !is_told
                } else {
                    scores[mistake.step + 1..=step].iter().all(stands_worse)
                }
        });
        let cost = |mistake: &Mistake| (scores[mistake.step] - scores[mistake.step + 1]).abs();
        let cause = causes.max_by_key(|mistake| (names_a_loss(mistake), cost(mistake)));
        if !is_told || cause.is_some() {
            losses.push(Loss { step, count, cause: cause.map(|mistake| mistake.step) });
        }
    }
    losses
}

fn names_a_loss(mistake: &Mistake) -> bool {
    matches!(mistake.reason, Reason::Loses(_) | Reason::LosesSooner(_) | Reason::MissedCapture)
}
