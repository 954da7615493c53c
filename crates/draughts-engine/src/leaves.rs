//! The scores at the end of a line: a draw, a loss, the tables' word or an estimate.

use draughts::Game;

use crate::Endgames;
use crate::evaluate::evaluate;
use crate::node::Node;
use crate::score::{self, WIN};
use crate::worker::{Shared, Worker};

/// An estimate fades as the plies without progress mount, and would be nothing at this many.
const FADING_PLIES: i32 = 160;

/// A search can see the draw rule coming from this many plies away, at most.
const DRAW_RULE_REACH: i32 = 30;

impl Worker<'_> {
    /// A position that has stood before is scored as the draw that repeating it again would be.
    #[inline(always)]
    pub fn is_drawn(&self, node: &Node) -> bool {
        node.quiet_plies >= 4 && {
            let since_progress = self.past.iter().rev().take(node.quiet_plies.into());
            since_progress.skip(3).step_by(2).any(|&key| key == node.key)
                || u32::from(node.quiet_plies) >= Game::QUIET_PLIES_TO_DRAW
                    && node.position.can_move()
        }
    }

    /// What the side to move seems to have, if it has no capture.
    #[inline(always)]
    pub fn estimate(&self, node: &Node) -> i32 {
        let Shared { ability, tuning, weights, .. } = self.shared;
        let value = self.processor.run(
            #[inline(always)]
            move || evaluate(&node.position, ability.knowledge, tuning.finishing, weights),
        );
        value * (FADING_PLIES - i32::from(node.quiet_plies)) / FADING_PLIES
    }

    /// The tables' word on a quiet position, where it ends the search. A win with no distance and
    /// as many pieces as the root is searched on, or the winner would never get anywhere.
    #[inline(never)]
    fn consult_tables(&self, node: &Node, is_horizon: bool) -> Option<i32> {
        let score = self.shared.endgames.score(&node.position)?;
        if score == 0 || score::is_decided(score) {
            // The tables know nothing of the draw rules, so a win that may run into one is searched.
            let plies_left = Game::QUIET_PLIES_TO_DRAW as i32 - i32::from(node.quiet_plies);
            let may_run_out = plies_left < (WIN - score.abs()).min(DRAW_RULE_REACH);
            let may_repeat = self.is_repetition_near && node.quiet_plies >= node.ply;
            let is_in_doubt = score != 0 && (may_run_out || may_repeat);
            return (is_horizon || !is_in_doubt)
                .then(|| score::moved_on(score, -i32::from(node.ply)));
        }
        let progress =
            score.signum() * 200 * (Endgames::MOST_PIECES as i32 - i32::from(node.pieces));
        (is_horizon || node.pieces < self.root.pieces)
            .then(|| score + progress + self.estimate(node))
    }

    /// A quiet node's score, if it needs no search.
    #[inline(always)]
    pub fn judge(&self, node: &Node, is_horizon: bool) -> Option<i32> {
        if !node.position.can_move() {
            return Some(node.loss());
        }
        let is_known = u32::from(node.pieces) <= self.shared.table_pieces;
        let known = if is_known { self.consult_tables(node, is_horizon) } else { None };
        known.or_else(|| is_horizon.then(|| self.estimate(node)))
    }

    /// Follows captures past the horizon, since a position is judged only when it is quiet. None
    /// of these positions can have stood before, so they need no keys.
    pub fn exchange(&mut self, node: &Node, beta: i32) -> i32 {
        let mut best = node.loss();
        node.position.for_each_move(|jump| {
            if best < beta {
                let child = node.after_capture(jump);
                self.nodes += 1;
                let is_quiet = child.position.capturers().is_empty();
                let judged = if is_quiet { self.judge(&child, true) } else { None };
                best = best.max(-judged.unwrap_or_else(|| self.exchange(&child, 1 - beta)));
            }
        });
        best
    }
}
