//! Counting the pieces won and lost along a line.

use draughts::{Move, Position, Side};

/// How many more pieces a side has than the other.
pub fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(side.opponent()).len() as i32
}

/// The captures of the start of a line, for the side that moves first in it.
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
    /// What the side comes out with.
    pub fn gain(self) -> i32 {
        self.taken as i32 - self.given as i32
    }
}

/// How a line stands at each point where no capture is pending, or the game is over.
pub fn trades(start: Position, line: &[Move]) -> Vec<Trade> {
    let (mut position, mut trade, mut trades) = (start, Trade::default(), Vec::new());
    for &chosen in line {
        *if position.turn() == start.turn() { &mut trade.taken } else { &mut trade.given } +=
            chosen.captured().len();
        (position, trade.plies) = (position.after(chosen), trade.plies + 1);
        if position.capturers().is_empty() {
            trades.push(trade);
        }
    }
    trades
}

/// The shortest start of a line that wins pieces, if the line ends with pieces won.
pub fn lasting_gain(start: Position, line: &[Move]) -> Option<Trade> {
    let trades = trades(start, line);
    trades.last().filter(|last| last.gain() > 0)?;
    trades.into_iter().find(|trade| trade.gain() > 0)
}
