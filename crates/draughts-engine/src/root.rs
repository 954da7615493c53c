//! The search at the root: deeper a ply at a time, keeping a score and a line for the best moves.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Instant;

use draughts::{Game, Move};

use crate::Analysis;
use crate::ordering::{Ordering, name_of};
use crate::score::{INFINITY, MOST_ESTIMATE, WIN};
use crate::worker::{Interrupted, Shared, Worker};

/// One of the moves to choose from.
#[derive(Clone)]
pub(crate) struct RootMove {
    /// What is known of it so far.
    pub found: Analysis,
    /// What is added to its score when choosing.
    bonus: i32,
}

impl RootMove {
    pub fn new(best: Move, bonus: i32) -> Self {
        Self { found: Analysis { best, score: 0, depth: 0, nodes: 0, line: vec![best] }, bonus }
    }
}

/// What the caller of a search wants of it.
pub(crate) struct Order<'a> {
    /// How many of the best moves need a true score.
    pub lines: usize,
    /// No new depth is begun after this.
    pub last_start: Option<Instant>,
    /// Hears the best moves at the end of each depth, and the nodes so far.
    pub report: &'a mut dyn FnMut(&[RootMove], u64),
}

/// Searches the moves on so many threads, leaves the best first, and gives the nodes of them all.
pub(crate) fn search(
    shared: &Shared<'_>,
    ordering: &mut Ordering,
    game: &Game,
    moves: &mut [RootMove],
    threads: usize,
    order: Order<'_>,
) -> u64 {
    thread::scope(|scope| {
        // Helpers search the same position, and help only by filling the table.
        let start_helper = |helper: usize| {
            let mut moves = moves.to_vec();
            let lines = order.lines;
            let work = move || {
                let mut ordering = Ordering::default();
                let mut worker = Worker::new(shared, &mut ordering, game);
                let order = Order { lines, last_start: None, report: &mut |_, _| {} };
                worker.deepen(&mut moves, 1 + helper as i32 % 2, order);
                worker.nodes
            };
            // With no thread to be had, the search is only slower.
            thread::Builder::new().spawn_scoped(scope, work).ok()
        };
        let helpers: Vec<_> = (1..threads).map_while(start_helper).collect();
        let mut worker = Worker::new(shared, ordering, game);
        worker.deepen(moves, 1, order);
        shared.finished.store(true, Relaxed);
        worker.nodes + helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>()
    })
}

impl Worker<'_> {
    /// Searches ever deeper, until a limit is reached or the result is certain. It leaves the best
    /// moves first.
    fn deepen(&mut self, moves: &mut [RootMove], first_depth: i32, order: Order<'_>) {
        let lines = order.lines.min(moves.len());
        let ability = self.shared.ability;
        for depth in first_depth..=ability.depth {
            // A move that has beaten the favourite stands, even if the depth is never finished.
            // Several lines are to be compared, so they all go back to the last depth that was.
            let finished = (lines > 1).then(|| moves.to_vec());
            if (0..lines).try_for_each(|line| self.find_best(moves, line, depth)).is_err() {
                if let Some(finished) = finished {
                    moves.clone_from_slice(&finished);
                }
                break;
            }
            moves[..lines].sort_by_key(|choice| -choice.found.score - choice.bonus);
            (order.report)(&moves[..lines], self.nodes);
            self.allow_interruption();
            let is_certain = |choice: &RootMove| WIN - choice.found.score.abs() <= depth;
            if moves[..lines].iter().all(is_certain)
                || self.nodes >= ability.last_start
                || order.last_start.is_some_and(|time| Instant::now() >= time)
            {
                break;
            }
        }
    }

    /// Brings the best of the moves from a place on to that place, trying a narrow window first.
    fn find_best(
        &mut self,
        moves: &mut [RootMove],
        place: usize,
        depth: i32,
    ) -> Result<(), Interrupted> {
        let moves = &mut moves[place..];
        let mut reach = self.shared.tuning.aspiration;
        let expected = moves[0].found.score + moves[0].bonus;
        let mut alpha = expected - reach;
        let mut beta = expected + reach;
        if reach == 0 || depth < 5 || expected.abs() > MOST_ESTIMATE {
            alpha = -2 * INFINITY;
            beta = 2 * INFINITY;
        }
        loop {
            reach *= 3;
            match self.search_root(moves, depth, alpha, beta)? {
                score if score <= alpha => alpha = score - reach,
                score if score >= beta => beta = score + reach,
                _ => return Ok(()),
            }
        }
    }

    fn search_root(
        &mut self,
        moves: &mut [RootMove],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Interrupted> {
        let mut best = -2 * INFINITY;
        for tried in 0..moves.len() {
            let chosen = moves[tried].found.best;
            let bonus = moves[tried].bonus;
            let child = self.root.after(chosen, name_of(&self.root.position, chosen));
            let reduction =
                if chosen.is_capture() { 0 } else { self.reduction(depth, tried, true) };
            let score = self.search_child::<true>(
                &child,
                tried == 0,
                depth - 1,
                reduction,
                alpha - bonus,
                beta - bonus,
            )?;
            best = best.max(score + bonus);
            if best > alpha {
                let found = &mut moves[tried].found;
                found.score = score;
                found.depth = depth as u32;
                alpha = best;
                found.line.truncate(1);
                found.line.extend_from_slice(&self.lines[1]);
                moves[..=tried].rotate_right(1);
            }
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
