//! One thread's principal-variation search below the root.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use draughts::{Game, Move, Position};

use crate::Endgames;
use crate::evaluate::{evaluate, patterns};
use crate::level::{Ability, Sight};
use crate::node::Node;
use crate::ordering::Ordering;
use crate::score::{self, MOST_ESTIMATE, MOST_PLIES, WIN};
use crate::table::{Bound, Entry, Table};
use crate::tuning::Tuning;

/// The clock and the stop signals are consulted once in this many nodes.
const NODES_PER_CHECK: u64 = 1024;

/// An estimate fades as the plies without progress mount, and would be nothing at this many.
const FADING_PLIES: i32 = 160;

/// A search can see the draw rule coming from this many plies away, at most.
const DRAW_RULE_REACH: i32 = 30;

/// What the threads of one search have in common.
pub(crate) struct Shared<'a> {
    pub ability: Ability,
    pub tuning: Tuning,
    pub deadline: Option<Instant>,
    pub table: &'a Table,
    pub weights: &'a [[u8; 4]; patterns::WEIGHTS],
    pub endgames: &'a Endgames,
    /// The tables are consulted with this many pieces or fewer.
    pub table_pieces: u32,
    /// Raised by the caller.
    pub stop: &'a AtomicBool,
    /// Raised by the main thread when it is done.
    pub finished: AtomicBool,
}

/// The search ran out of nodes or time, or was told to stop.
pub(crate) struct Interrupted;

pub(crate) struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub root: Node,
    /// The keys of the positions that led to the current node, those of the game included.
    past: Vec<u64>,
    ordering: &'a mut Ordering,
    /// The best line found from each ply of the current one.
    pub lines: Vec<Vec<Move>>,
    pub nodes: u64,
    next_check: u64,
    /// The first ply is always searched in full, so that there is a move to give.
    interruptible: bool,
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>, ordering: &'a mut Ordering, game: &Game) -> Self {
        let past: Vec<_> = game.repeatable_positions().iter().map(Position::key).collect();
        let root = Node::root(game.position(), past.len() - 1);
        ordering.pop(0);
        Self {
            shared,
            root,
            past,
            ordering,
            lines: Vec::new(),
            nodes: 0,
            next_check: 0,
            interruptible: false,
        }
    }

    /// Lets the limits end the search, from the very next node.
    pub fn allow_interruption(&mut self) {
        (self.interruptible, self.next_check) = (true, 0);
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes < self.next_check { Ok(()) } else { self.check_limits() }
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Interrupted> {
        let Shared { ability, deadline, stop, finished, .. } = self.shared;
        self.next_check = (self.nodes + NODES_PER_CHECK).min(ability.nodes);
        let must_stop = self.interruptible
            && (self.nodes >= ability.nodes
                || stop.load(Relaxed)
                || finished.load(Relaxed)
                || deadline.is_some_and(|deadline| Instant::now() >= deadline));
        if must_stop { Err(Interrupted) } else { Ok(()) }
    }

    /// A position that has stood before is scored as the draw that repeating it again would be.
    #[inline(always)]
    fn is_drawn(&self, node: &Node) -> bool {
        node.quiet_plies >= 4 && {
            let since_progress = self.past.iter().rev().take(node.quiet_plies.into());
            since_progress.skip(3).step_by(2).any(|&key| key == node.key)
                || u32::from(node.quiet_plies) >= Game::QUIET_PLIES_TO_DRAW
                    && node.position.can_move()
        }
    }

    /// What the side to move seems to have, if it has no capture.
    #[inline]
    pub fn estimate(&self, node: &Node) -> i32 {
        let value = evaluate(&node.position, self.shared.ability.knowledge, self.shared.weights);
        value * (FADING_PLIES - i32::from(node.quiet_plies)) / FADING_PLIES
    }

    /// The tables' word on a quiet position, where it ends the search. A win with no distance and
    /// as many pieces as the root is searched on, or the winner would never get anywhere.
    #[inline(never)]
    fn consult_tables(&self, node: &Node, is_horizon: bool) -> Option<i32> {
        let score = self.shared.endgames.score(&node.position)?;
        if score == 0 || score::is_decided(score) {
            // The tables know nothing of the draw rule, so a win that may run into it is searched.
            let plies_left = Game::QUIET_PLIES_TO_DRAW as i32 - i32::from(node.quiet_plies);
            let is_in_doubt = score != 0 && plies_left < (WIN - score.abs()).min(DRAW_RULE_REACH);
            return (is_horizon || !is_in_doubt)
                .then(|| score::moved_on(score, -i32::from(node.ply)));
        }
        let progress =
            score.signum() * 200 * (Endgames::MOST_PIECES as i32 - i32::from(node.pieces));
        (is_horizon || node.pieces < self.root.pieces)
            .then(|| score + progress + self.estimate(node))
    }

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

    /// A quiet node's score, if it needs no search.
    #[inline(always)]
    fn judge(&self, node: &Node, is_horizon: bool) -> Option<i32> {
        if !node.position.can_move() {
            return Some(node.loss());
        }
        let is_known = u32::from(node.pieces) <= self.shared.table_pieces;
        let known = if is_known { self.consult_tables(node, is_horizon) } else { None };
        known.or_else(|| is_horizon.then(|| self.estimate(node)))
    }

    /// Follows captures past the horizon, since a position is judged only when it is quiet. None
    /// of these positions can have stood before, so they need no keys.
    fn exchange(&mut self, node: &Node, beta: i32) -> i32 {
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

    /// Searches a node's moves, unless the table or a shallow look makes that needless.
    #[inline(never)]
    fn expand<const PV: bool>(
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

    /// A score that is very likely to reach beta, found by a shallow search (ProbCut).
    #[inline(always)]
    fn prune(&mut self, node: &Node, depth: i32, beta: i32) -> Result<Option<i32>, Interrupted> {
        let probcut = self.shared.tuning.probcut;
        if beta.abs() > MOST_ESTIMATE || u32::from(node.pieces) <= self.shared.table_pieces {
            return Ok(None);
        }
        if probcut > 0 && depth >= 4 {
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
        let (mut best_score, mut best) = (node.loss(), 0);
        let is_free = !is_quiet && moves.len() == 1 && depth > 0 && tuning.free_captures > 0;
        let next_depth = depth - i32::from(!is_free);
        for (tried, place) in moves.clone().enumerate() {
            let candidate = self.ordering.pick(place);
            let child = node.after(candidate.chosen, candidate.name);
            let reduction = if is_quiet { self.reduction(depth, tried, PV) } else { 0 };
            let score =
                self.search_child::<PV>(&child, tried == 0, next_depth, reduction, alpha, beta)?;
            if score > best_score {
                (best_score, best) = (score, candidate.index);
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
