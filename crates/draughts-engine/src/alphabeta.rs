//! One thread's principal-variation search below the root.

use crate::level::Sight;
use crate::node::Node;
use crate::score::{self, MOST_ESTIMATE, MOST_PLIES};
use crate::table::{Bound, Entry};
use crate::tuning::Tuning;
use crate::worker::{Interrupted, Worker};

/// From this depth, a shallow search decides whether to prune, and not the estimate alone.
const PROBCUT_DEPTH: i32 = 4;

impl Worker<'_> {
    /// The score of a node within a window. `PV` nodes have a wide window and keep their line.
    #[inline(always)]
    pub fn search<const PV: bool>(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Interrupted> {
        #[cfg(feature = "verify")]
        assert_eq!(node.key, node.position.key(), "the key has drifted");
        self.count_node()?;
        if PV {
            let ply = usize::from(node.ply);
            self.lines.resize_with(self.lines.len().max(ply + 2), Vec::new);
            self.lines[ply].clear();
        }
        if self.is_drawn(node) {
            return Ok(0);
        }
        if node.position.capturers().is_empty() {
            let is_horizon = depth <= 0 || usize::from(node.ply) >= MOST_PLIES;
            match self.judge(node, is_horizon) {
                Some(score) => Ok(score),
                None => self.expand::<PV>(node, true, depth, alpha, beta),
            }
        } else if depth <= 0 && self.shared.ability.sight != Sight::Whole {
            Ok(self.glance(node))
        } else if depth <= 0 && !PV {
            Ok(self.exchange(node, beta))
        } else {
            self.expand::<PV>(node, false, depth, alpha, beta)
        }
    }

    #[inline(always)]
    fn expand<const PV: bool>(
        &mut self,
        node: &Node,
        is_quiet: bool,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Interrupted> {
        self.processor.run(
            #[inline(always)]
            move || self.weigh::<PV>(node, is_quiet, depth, alpha, beta),
        )
    }

    /// Searches a node's moves, unless the table or a shallow look makes that needless.
    #[inline(always)]
    fn weigh<const PV: bool>(
        &mut self,
        node: &Node,
        is_quiet: bool,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Interrupted> {
        let tuning = &self.shared.tuning;
        let uses_table = depth >= tuning.table_depth && tuning.table_depth > 0;
        let known = if uses_table { self.shared.table.get(node.key) } else { None };
        // The principal line is always searched, so that it comes out whole.
        if let Some(entry) = known.filter(|entry| !PV && i32::from(entry.depth) >= depth) {
            let score = score::moved_on(entry.score.into(), -i32::from(node.ply));
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }
        if !PV
            && is_quiet
            && depth > 0
            && let Some(score) = self.prune(node, depth, beta)?
        {
            return Ok(score);
        }
        let first = known.map(|entry| entry.best);
        let (score, best) = self.search_moves::<PV>(node, first, is_quiet, depth, alpha, beta)?;
        if uses_table {
            let (bound, best) = match score {
                _ if score >= beta => (Bound::AtLeast, best),
                _ if score <= alpha => (Bound::AtMost, first.unwrap_or(best)),
                _ => (Bound::Exact, best),
            };
            let score = score::moved_on(score, node.ply.into()) as i16;
            self.shared.table.put(node.key, Entry { score, depth: depth as u8, bound, best });
        }
        Ok(score)
    }

    /// A score that is very likely to reach beta: the estimate near the horizon, and further from it
    /// that of a shallow search (ProbCut).
    #[inline(always)]
    fn prune(&mut self, node: &Node, depth: i32, beta: i32) -> Result<Option<i32>, Interrupted> {
        let Tuning { probcut, futility, .. } = self.shared.tuning;
        if beta.abs() > MOST_ESTIMATE || u32::from(node.pieces) <= self.shared.table_pieces {
            return Ok(None);
        }
        if depth < PROBCUT_DEPTH {
            let passed = node.position.with_turn(node.position.turn().opponent());
            if futility > 0 && passed.capturers().is_empty() {
                let score = self.estimate(node) - futility * (2 + depth) / 2;
                return Ok((score >= beta).then_some(score));
            }
        } else if probcut > 0 && self.estimate(node) >= beta {
            let margin = probcut + probcut * depth / 8;
            let score =
                self.expand::<false>(node, true, depth * 2 / 5, beta + margin - 1, beta + margin)?;
            if score >= beta + margin {
                return Ok(Some(if score > MOST_ESTIMATE { score } else { score - margin }));
            }
        }
        Ok(None)
    }

    /// The best score among a node's moves, and the index of the move that has it.
    #[inline(always)]
    fn search_moves<const PV: bool>(
        &mut self,
        node: &Node,
        first: Option<u8>,
        is_quiet: bool,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, u8), Interrupted> {
        let tuning = &self.shared.tuning;
        self.past.push(node.key);
        let moves = self.ordering.push(&node.position, node.last, first);
        let mut best_score = node.loss();
        let mut best = 0;
        let is_free = !is_quiet && moves.len() == 1 && depth > 0 && tuning.free_captures > 0;
        let next_depth = depth - i32::from(!is_free);
        for (tried, place) in moves.clone().enumerate() {
            let candidate = self.ordering.pick(place);
            let child = node.after(candidate.chosen, candidate.name);
            if next_depth >= tuning.table_depth {
                self.shared.table.prefetch(child.key);
            }
            let reduction = if is_quiet { self.reduction(depth, tried, PV) } else { 0 };
            let score =
                self.search_child::<PV>(&child, tried == 0, next_depth, reduction, alpha, beta)?;
            if score > best_score {
                best_score = score;
                best = candidate.index;
            }
            if score >= beta {
                if is_quiet && depth > 0 {
                    self.ordering.reward(moves.start..place + 1, node.last, depth);
                }
                break;
            }
            if PV && score > alpha {
                alpha = score;
                if let [line, continuation, ..] = &mut self.lines[node.ply.into()..] {
                    line.clear();
                    line.push(candidate.chosen);
                    line.extend_from_slice(continuation);
                }
            }
        }
        self.ordering.pop(moves.start);
        self.past.pop();
        Ok((best_score, best))
    }

    /// How many plies less a move gets for coming so late in the order.
    #[inline(always)]
    pub fn reduction(&self, depth: i32, tried: usize, is_pv: bool) -> i32 {
        /// Sixteen times the natural logarithm.
        const LOG: [i32; 32] = [
            0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49,
            49, 50, 51, 52, 52, 53, 53, 54, 54, 55,
        ];
        if depth < 2 || tried == 0 {
            return 0;
        }
        let steepness =
            LOG[depth.min(31) as usize] * LOG[(tried + 1).min(31)] * self.shared.tuning.reduction;
        ((steepness + 12_800) / 25_600 - i32::from(is_pv)).clamp(0, depth - 1)
    }

    /// A move's score for its player. Any but the first must beat alpha in a narrow search, and
    /// maybe a reduced one before that, to earn a full one.
    #[inline(always)]
    pub fn search_child<const PV: bool>(
        &mut self,
        child: &Node,
        is_first: bool,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Interrupted> {
        if !(PV && is_first) {
            let mut score = -self.search::<false>(child, depth - reduction, -alpha - 1, -alpha)?;
            if score > alpha && reduction > 0 {
                score = -self.search::<false>(child, depth, -alpha - 1, -alpha)?;
            }
            if !PV || score <= alpha {
                return Ok(score);
            }
        }
        Ok(-self.search::<true>(child, depth, -beta, -alpha)?)
    }
}
