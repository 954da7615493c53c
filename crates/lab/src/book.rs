//! The opening book, from the engine's own searches.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::AtomicBool;

use draughts::Position;
use draughts_engine::{Analysis, Endgames, Engine, Search};
use draughts_study::{game_from, written};
use rayon::prelude::*;

const POSITIONS: usize = 1_200;
const NODES: u64 = 1_500_000;

/// How many of a position's moves get a true score.
const LINES: usize = 5;

/// A move is in the book if it scores within this of the best.
const AS_GOOD: i32 = 10;

/// A line's cost is what its moves give away, and this for each ply. The cheapest are explored.
const PLY_COST: i32 = 4;

/// Positions are searched this many at a time.
const BATCH: usize = 40;

fn lines(endgames: &Endgames, position: Position, count: usize) -> Vec<Analysis> {
    let search = Search::for_nodes(NODES);
    Engine::new(endgames.clone()).best_lines(
        search,
        &game_from(position),
        count,
        &AtomicBool::new(false),
        |_| {},
    )
}

/// A row for each position that offers a choice: its FEN and its good moves.
pub fn table(endgames: &Endgames) -> String {
    let mut rows = BTreeMap::new();
    let mut seen = HashSet::new();
    let mut frontier = vec![(0, Position::START)];
    while rows.len() < POSITIONS && !frontier.is_empty() {
        frontier.sort_by_key(|&(cost, _)| cost);
        let batch: Vec<_> = frontier
            .drain(..BATCH.min(frontier.len()))
            .filter(|(_, position)| seen.insert(*position))
            .collect();
        // Every answer to every first move is covered, whatever a person opens with.
        let count = |cost| if cost <= PLY_COST { usize::MAX } else { LINES };
        let found: Vec<_> = batch
            .par_iter()
            .map(|&(cost, position)| lines(endgames, position, count(cost)))
            .collect();
        for ((cost, position), lines) in batch.into_iter().zip(found) {
            let loss = |line: &Analysis| lines[0].score - line.score;
            for line in &lines {
                let mut next = position.after(line.best);
                while let [only] = next.legal_moves()[..] {
                    next = next.after(only);
                }
                frontier.push((cost + PLY_COST + if cost == 0 { 0 } else { loss(line) }, next));
            }
            let good: Vec<_> =
                lines.iter().filter(|line| loss(line) <= AS_GOOD).map(|line| line.best).collect();
            rows.insert(position.to_string(), written(&good, " "));
        }
    }
    rows.iter().map(|(fen, moves)| format!("{fen}\t{moves}\n")).collect()
}
