//! Which move to try first.

use draughts::{Move, Position};

/// A move waiting to be searched.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub chosen: Move,
    /// Its place in the order of generation, by which the table names it.
    pub index: u8,
    promise: i32,
}

/// The moves of every node on the current line, and how well each move has done so far.
pub(crate) struct Ordering {
    stack: Vec<Candidate>,
    history: Vec<i32>,
}

/// History scores stay within this.
const HISTORY_RANGE: i32 = 1 << 14;

fn history_slot(position: &Position, chosen: Move) -> usize {
    let (from, to) = (chosen.from().number() - 1, chosen.to().number() - 1);
    (position.turn() as usize * 32 + usize::from(from)) * 32 + usize::from(to)
}

impl Ordering {
    pub fn new() -> Self {
        Self { stack: Vec::new(), history: vec![0; 2 * 32 * 32] }
    }

    /// Stacks a position's moves, the most promising first, and returns where they lie.
    pub fn push(&mut self, position: &Position, first: Option<u8>) -> std::ops::Range<usize> {
        let start = self.stack.len();
        position.for_each_move(|chosen| {
            let index = (self.stack.len() - start) as u8;
            let gain = chosen.captured().len() as i32 + i32::from(position.crowns(chosen));
            let promise = if first == Some(index) {
                i32::MAX
            } else {
                gain * HISTORY_RANGE + self.history[history_slot(position, chosen)]
            };
            self.stack.push(Candidate { chosen, index, promise });
        });
        self.stack[start..].sort_by_key(|candidate| -candidate.promise);
        start..self.stack.len()
    }

    pub fn get(&self, place: usize) -> Candidate {
        self.stack[place]
    }

    /// Drops the moves from a place on.
    pub fn pop(&mut self, start: usize) {
        self.stack.truncate(start);
    }

    /// Credits the move that refuted a line, and debits those tried before it.
    pub fn reward(
        &mut self,
        position: &Position,
        tried: std::ops::RangeInclusive<usize>,
        depth: i32,
    ) {
        let (winner, bonus) = (*tried.end(), (depth * depth).min(HISTORY_RANGE / 8));
        for place in tried {
            let history = &mut self.history[history_slot(position, self.stack[place].chosen)];
            let change = if place == winner { bonus } else { -bonus };
            *history += change - *history * bonus / HISTORY_RANGE;
        }
    }
}
