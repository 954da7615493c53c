//! One thread's search: principal-variation search, deepened a ply at a time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use draughts::{Game, Move, Position};

use crate::evaluate::evaluate;
use crate::level::Ability;
use crate::ordering::Ordering;
use crate::score::{self, INFINITY, MOST_PLIES, WIN};
use crate::table::{Bound, Entry, Table};

/// The clock and the stop signals are consulted once in this many nodes.
const NODES_PER_CHECK: u64 = 1024;

/// What the threads of one search have in common.
pub(crate) struct Shared<'a> {
    pub ability: Ability,
    pub deadline: Option<Instant>,
    pub table: Table,
    /// Raised by the caller.
    pub stop: &'a AtomicBool,
    /// Raised by the main thread when it is done.
    pub finished: AtomicBool,
}

/// The result of the deepest search that was completed.
#[derive(Default)]
pub(crate) struct Verdict {
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
    pub line: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    key: u64,
    ply: usize,
    /// Plies since the last capture or move of a man.
    quiet_plies: usize,
}

impl Node {
    fn after(&self, chosen: Move) -> Self {
        Self {
            position: self.position.after(chosen),
            key: self.key ^ self.position.key_change(chosen),
            ply: self.ply + 1,
            quiet_plies: if self.position.is_progress(chosen) { 0 } else { self.quiet_plies + 1 },
        }
    }
}

/// The search ran out of nodes or time, or was told to stop.
struct Interrupted;

pub(crate) struct Worker<'a> {
    shared: &'a Shared<'a>,
    root: Node,
    /// The keys of the positions that led to the current node, those of the game included.
    past: Vec<u64>,
    ordering: Ordering,
    /// The best line found from each ply of the current one.
    lines: Vec<Vec<Move>>,
    nodes: u64,
    /// The first ply is always searched in full, so that there is a move to give.
    interruptible: bool,
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>, game: &Game) -> Self {
        let mut past: Vec<_> = game.repeatable_positions().iter().map(Position::key).collect();
        past.pop();
        let position = game.position();
        Self {
            shared,
            root: Node { position, key: position.key(), ply: 0, quiet_plies: past.len() },
            past,
            ordering: Ordering::new(),
            lines: vec![Vec::new(); MOST_PLIES + 2],
            nodes: 0,
            interruptible: false,
        }
    }

    /// Searches ever deeper, until a limit is reached or the result is certain.
    pub fn deepen(mut self, first_depth: i32) -> Verdict {
        let mut verdict = Verdict::default();
        for depth in first_depth..=self.shared.ability.depth {
            let Ok(score) = self.search(self.root, depth, -INFINITY, INFINITY) else { break };
            verdict = Verdict { score, depth: depth as u32, nodes: 0, line: self.lines[0].clone() };
            self.interruptible = true;
            if WIN - score.abs() <= depth {
                break;
            }
        }
        Verdict { nodes: self.nodes, ..verdict }
    }

    fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        let Shared { ability, deadline, stop, finished, .. } = self.shared;
        let must_stop = self.nodes.is_multiple_of(NODES_PER_CHECK)
            && self.interruptible
            && (self.nodes >= ability.nodes
                || stop.load(Relaxed)
                || finished.load(Relaxed)
                || deadline.is_some_and(|deadline| Instant::now() >= deadline));
        if must_stop { Err(Interrupted) } else { Ok(()) }
    }

    /// A position that has stood before is scored as the draw that repeating it again would be.
    fn is_drawn(&self, node: &Node) -> bool {
        let mut same_side = self.past.iter().rev().take(node.quiet_plies).skip(1).step_by(2);
        same_side.any(|&key| key == node.key)
            || node.quiet_plies >= Game::QUIET_PLIES_TO_DRAW as usize && has_move(&node.position)
    }

    fn search(
        &mut self,
        node: Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Interrupted> {
        #[cfg(feature = "verify")]
        assert_eq!(node.key, node.position.key(), "the key has drifted");
        self.count_node()?;
        self.lines[node.ply].clear();
        if node.ply > 0 && self.is_drawn(&node) {
            return Ok(0);
        }
        // Captures are followed past the horizon: a position is judged only when it is quiet.
        if depth <= 0 && node.position.capturers().is_empty() || node.ply >= MOST_PLIES {
            return Ok(if has_move(&node.position) {
                evaluate(&node.position, self.shared.ability.knowledge)
            } else {
                node.ply as i32 - WIN
            });
        }
        let known = if depth > 0 { self.shared.table.get(node.key) } else { None };
        // The principal line is always searched, so that it comes out whole.
        if let Some(entry) =
            known.filter(|entry| i32::from(entry.depth) >= depth && beta - alpha == 1)
        {
            let score = score::moved_on(entry.score.into(), -(node.ply as i32));
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }
        self.past.push(node.key);
        let moves = self.ordering.push(&node.position, known.map(|entry| entry.best));
        let (score, best) = self.search_moves(&node, moves.clone(), depth, alpha, beta)?;
        self.ordering.pop(moves.start);
        self.past.pop();
        if depth > 0 {
            let bound = match score {
                _ if score >= beta => Bound::AtLeast,
                _ if score <= alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let score = score::moved_on(score, node.ply as i32) as i16;
            self.shared.table.put(node.key, Entry { score, depth: depth as u8, bound, best });
        }
        Ok(score)
    }

    /// The best score among a node's moves, and the index of the move that has it.
    fn search_moves(
        &mut self,
        node: &Node,
        moves: std::ops::Range<usize>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, u8), Interrupted> {
        let (mut best_score, mut best) = (node.ply as i32 - WIN, 0);
        // An only capture costs no depth, so that exchanges are seen to their end.
        let is_capture = !node.position.capturers().is_empty();
        let next_depth = depth - i32::from(!(is_capture && moves.len() == 1 && depth > 1));
        for place in moves.clone() {
            let candidate = self.ordering.get(place);
            let (child, tried) = (node.after(candidate.chosen), place - moves.start);
            let mut score = INFINITY;
            if depth >= 6 && tried >= 2 && !is_capture {
                let reduction = 1 + i32::from(tried >= 5);
                score = -self.search(child, next_depth - reduction, -alpha - 1, -alpha)?;
            }
            if score > alpha && tried > 0 {
                score = -self.search(child, next_depth, -alpha - 1, -alpha)?;
            }
            if tried == 0 || (alpha < score && score < beta) {
                score = -self.search(child, next_depth, -beta, -alpha)?;
            }
            if score > best_score {
                (best_score, best) = (score, candidate.index);
            }
            if score >= beta {
                self.ordering.reward(&node.position, moves.start..=place, depth.max(0));
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(node.ply, candidate.chosen);
            }
        }
        Ok((best_score, best))
    }

    fn extend_line(&mut self, ply: usize, chosen: Move) {
        if let [line, continuation, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(chosen);
            line.extend_from_slice(continuation);
        }
    }
}

fn has_move(position: &Position) -> bool {
    let mut any = false;
    position.for_each_move(|_| any = true);
    any
}
