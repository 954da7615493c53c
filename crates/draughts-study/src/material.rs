//! Counting the pieces won and lost along a line.

use draughts::{Move, Position, Side};

/// How many more pieces a side has than the other.
pub fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(side.opponent()).len() as i32
}

/// The captures in the first plies of a line, for the side that moves first in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trade {
    /// How many plies it takes.
    pub plies: usize,
    /// The pieces that the side takes.
    pub taken: u32,
    /// The pieces that it gives.
    pub given: u32,
}

impl Trade {
    /// The pieces taken, less those given.
    pub fn gain(self) -> i32 {
        self.taken as i32 - self.given as i32
    }
}

/// How a line stands at each point where no capture is pending, or the game is over.
pub fn trades(start: Position, line: &[Move]) -> Vec<Trade> {
    let mut position = start;
    let mut trade = Trade::default();
    let mut trades = Vec::new();
    for &chosen in line {
        let captured = chosen.captured().len();
        if position.turn() == start.turn() {
            trade.taken += captured;
        } else {
            trade.given += captured;
        }
        position = position.after(chosen);
        trade.plies += 1;
        if position.capturers().is_empty() {
            trades.push(trade);
        }
    }
    trades
}

/// The trades of a line whose gain is not given back by its end, the shortest first.
pub fn lasting_gains(start: Position, line: &[Move]) -> Vec<Trade> {
    let mut trades = trades(start, line);
    let kept = trades.last().map_or(0, |last| last.gain());
    trades.retain(|trade| (1..=kept).contains(&trade.gain()));
    trades.dedup_by_key(|trade| trade.gain());
    trades
}

/// A side's lead in pieces at the last quiet point of a line.
pub fn lead_after(start: Position, line: &[Move], side: Side) -> i32 {
    let gain = trades(start, line).last().map_or(0, |trade| trade.gain());
    lead(&start, side) + if start.turn() == side { gain } else { -gain }
}

/// The first few plies of a line, ending where no capture is pending.
pub fn shown(start: Position, line: &[Move], plies: usize) -> Vec<Move> {
    let quiet = trades(start, line).into_iter().find(|trade| trade.plies >= plies);
    line[..quiet.map_or(line.len(), |trade| trade.plies)].to_vec()
}
