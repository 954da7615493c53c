//! A line that plays itself out on the board, at a pace that a child can follow.

use std::time::Duration;

use draughts::{Move, Position, Squares};
use draughts_study::material;

use super::slide::Slide;
use super::view::BoardView;
use crate::damas::context::Context;

/// How long the start is shown, each hop of a move, the rest after a move, and the end.
const AT_THE_START: Duration = Duration::from_millis(1_100);
const PER_HOP: Duration = Duration::from_millis(250);
const PER_MOVE: Duration = Duration::from_millis(700);
const AT_THE_END: Duration = Duration::from_millis(1_600);

/// A line, and how much of it is on the board. It goes back to its start once it has been played.
#[derive(Clone, Debug)]
pub struct Playback {
    start: Position,
    line: Vec<Move>,
    shown: usize,
    /// When the board next changes by itself, as a time since the window opened.
    next_beat: Option<Duration>,
}

impl Playback {
    /// Begins to play a line.
    pub fn new(start: Position, line: Vec<Move>, context: &Context) -> Self {
        Self { start, line, shown: 0, next_beat: Some(context.now.elapsed + AT_THE_START) }
    }

    /// How many moves are on the board, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.shown, self.line.len())
    }

    /// When it needs a tick, unless it has stopped.
    pub fn next_beat(&self) -> Option<Duration> {
        self.next_beat
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        material::after(self.start, &self.line[..self.shown])
    }

    /// The board, with the last move lit.
    pub fn board(&self) -> BoardView {
        let last_move = self.line[..self.shown].last().into_iter().flat_map(|last| last.path());
        BoardView { last_move: last_move.collect(), ..BoardView::of(&self.position()) }
    }

    /// Where the pieces that began on these squares are now, less any that have been taken.
    pub fn followed(&self, squares: Squares) -> Squares {
        self.line[..self.shown].iter().fold(squares, |squares, played| {
            let left = squares.iter().filter(|&square| !played.captured().contains(square));
            left.map(|square| if square == played.from() { played.to() } else { square }).collect()
        })
    }

    /// Plays the next move, if its time has come.
    pub fn tick(&mut self, context: &mut Context) {
        let now = context.now.elapsed;
        if self.next_beat.is_none_or(|beat| now < beat) {
            return;
        }
        let Some(&next) = self.line.get(self.shown) else { return self.stop_at(0, context) };
        self.stop_at(self.shown + 1, context);
        let rest = if self.shown == self.line.len() { AT_THE_END } else { PER_MOVE };
        self.next_beat = Some(now + PER_HOP * next.captured().len().max(1) + rest);
    }

    /// Shows so many moves, or all of them, and stays there.
    pub fn stop_at(&mut self, count: usize, context: &mut Context) {
        let (before, from) = (self.position(), self.shown);
        self.shown = count.min(self.line.len());
        self.next_beat = None;
        let after = self.position();
        if self.shown == from + 1 {
            context.show_change(Slide::of(&before, self.line[from], 0), &before, &after);
        } else if self.shown + 1 == from {
            context.show_taking_back(Slide::of(&after, self.line[self.shown], 0));
        }
    }
}
