//! The pieces that are won, lost and crowned along a line.

use draughts::{Move, Position, Side, Square};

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

/// The first ply of a line at which a side crowns.
pub fn crowning(mut position: Position, line: &[Move], side: Side) -> Option<usize> {
    line.iter().position(|&chosen| {
        let before = position;
        position = position.after(chosen);
        before.turn() == side && before.crowns(chosen)
    })
}

/// Whether the side that begins a line gives a piece before it takes one, and takes several at once.
pub fn is_shot(line: &[Move]) -> bool {
    let first_capture = line.iter().position(|chosen| chosen.is_capture());
    let gives_first = first_capture.is_some_and(|ply| ply % 2 == 1);
    gives_first && line.iter().step_by(2).any(|chosen| chosen.captured().len() > 1)
}

/// The square that a capture jumps over first.
pub fn first_victim(jump: Move) -> Option<Square> {
    let landing = jump.path().nth(1).filter(|_| jump.is_capture())?;
    let from = jump.from();
    Square::at(from.row().midpoint(landing.row()), from.column().midpoint(landing.column()))
}

/// Where the piece that is on a square after a line stood before it.
pub fn origin(line: &[Move], square: Square) -> Square {
    line.iter().rfold(square, |at, chosen| if chosen.to() == at { chosen.from() } else { at })
}

/// The position after a line.
pub fn after(start: Position, line: &[Move]) -> Position {
    line.iter().fold(start, |position, &chosen| position.after(chosen))
}
