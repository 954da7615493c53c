//! Which move to try first.

use std::ops::Range;

use draughts::{Move, Position};

/// A move waiting to be searched.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub chosen: Move,
    /// Its place in the order of generation, by which the table names it.
    pub index: u8,
    /// Names its side, square and direction.
    pub name: u8,
    promise: i32,
}

/// The moves of every node on the current line, and how well each move has done so far.
pub(crate) struct Ordering {
    stack: Vec<Candidate>,
    /// By a move's name.
    history: [i16; 256],
    /// By the name of the move before it, and its own.
    answers: Box<[[i16; 256]]>,
}

/// History scores stay within this.
const HISTORY_RANGE: i32 = 1 << 14;

#[inline(always)]
pub(crate) fn name_of(position: &Position, chosen: Move) -> u8 {
    let from = chosen.from().number();
    let to = chosen.to().number();
    // The two squares that a piece can step to on a row are neighbours, so one of them is odd.
    (position.turn() as u8) << 7 | (from - 1) << 2 | u8::from(to > from) << 1 | to & 1
}

impl Default for Ordering {
    fn default() -> Self {
        Self { stack: Vec::new(), history: [0; 256], answers: vec![[0; 256]; 256].into() }
    }
}

impl Ordering {
    /// Stacks the answers to the move named `last`, and returns where they lie.
    #[inline(always)]
    pub fn push(&mut self, position: &Position, last: u8, first: Option<u8>) -> Range<usize> {
        let start = self.stack.len();
        let answers = &self.answers[usize::from(last)];
        position.for_each_move(
            #[inline(always)]
            |chosen| {
                let index = (self.stack.len() - start) as u8;
                let name = name_of(position, chosen);
                let gain = if chosen.is_capture() { chosen.captured().len() as i32 } else { 0 };
                let record = i32::from(self.history[usize::from(name)])
                    + i32::from(answers[usize::from(name)]);
                let promise =
                    if first == Some(index) { i32::MAX } else { gain * 2 * HISTORY_RANGE + record };
                self.stack.push(Candidate { chosen, index, name, promise });
            },
        );
        start..self.stack.len()
    }

    /// Brings the most promising of the last moves on the stack to their first place.
    #[inline(always)]
    pub fn pick(&mut self, place: usize) -> Candidate {
        let rest = &mut self.stack[place..];
        let mut best = (0, i32::MIN);
        for (index, candidate) in rest.iter().enumerate() {
            best = std::hint::select_unpredictable(
                candidate.promise > best.1,
                (index, candidate.promise),
                best,
            );
        }
        rest.swap(0, best.0);
        rest[0]
    }

    /// Drops the moves from a place on.
    #[inline(always)]
    pub fn pop(&mut self, start: usize) {
        self.stack.truncate(start);
    }

    /// Credits the move that refuted the one named `last`, and debits those tried before it.
    pub fn reward(&mut self, tried: Range<usize>, last: u8, depth: i32) {
        let winner = tried.end - 1;
        let bonus = (64 * depth * depth).min(HISTORY_RANGE / 8);
        for place in tried {
            let name = usize::from(self.stack[place].name);
            let change = if place == winner { bonus } else { -bonus };
            for record in [&mut self.history[name], &mut self.answers[usize::from(last)][name]] {
                *record += (change - i32::from(*record) * bonus / HISTORY_RANGE) as i16;
            }
        }
    }
}
