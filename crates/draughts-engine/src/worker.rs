//! One thread of a search: what it remembers, what it shares, and when it must stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use draughts::{Game, Move, Position};

use crate::Endgames;
use crate::evaluate::network::{ROWS, Row};
use crate::level::Ability;
use crate::node::Node;
use crate::ordering::Ordering;
use crate::processor::Processor;
use crate::table::Table;
use crate::tuning::Tuning;

/// The clock and the stop signals are consulted once in this many nodes.
const NODES_PER_CHECK: u64 = 1024;

/// What the threads of one search have in common.
pub(crate) struct Shared<'a> {
    pub ability: Ability,
    pub tuning: Tuning,
    pub deadline: Option<Instant>,
    pub table: Table<'a>,
    pub weights: &'a [Row; ROWS],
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
    pub processor: Processor,
    pub root: Node,
    /// The keys of the positions that led to the current node, those of the game included.
    pub past: Vec<u64>,
    /// Whether repetitions are counted, and a position of the game has already stood twice.
    pub is_repetition_near: bool,
    pub ordering: &'a mut Ordering,
    /// The best line found from each ply of the current one.
    pub lines: Vec<Vec<Move>>,
    pub nodes: u64,
    next_check: u64,
    /// The first ply is always searched in full, so that there is a move to give.
    interruptible: bool,
}

/// The keys that are in a list more than once.
fn repeated_keys(keys: &[u64]) -> Vec<u64> {
    let is_repeated = |&index: &usize| keys[..index].contains(&keys[index]);
    (0..keys.len()).filter(is_repeated).map(|index| keys[index]).collect()
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>, ordering: &'a mut Ordering, game: &Game) -> Self {
        let mut past: Vec<_> = game.repeatable_positions().iter().map(Position::key).collect();
        let root = Node::root(game.position(), past.len() - 1);
        let mut is_repetition_near = false;
        if shared.ability.counts_repetitions {
            let repeated = repeated_keys(&past);
            is_repetition_near = !repeated.is_empty();
            // The others keep their places, which count the plies, but match no position.
            for key in past.iter_mut().filter(|key| **key != root.key && !repeated.contains(key)) {
                *key = 0;
            }
        }
        ordering.pop(0);
        Self {
            shared,
            processor: Processor::detect(),
            root,
            past,
            is_repetition_near,
            ordering,
            lines: Vec::new(),
            nodes: 0,
            next_check: 0,
            interruptible: false,
        }
    }

    /// Lets the limits end the search, from the very next node.
    pub fn allow_interruption(&mut self) {
        self.interruptible = true;
        self.next_check = 0;
    }

    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), Interrupted> {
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
}
