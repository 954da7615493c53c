//! Fills a field that has no obstacles and an even side, by keeping to its streets.
//!
//! An odd last row or column lies outside the streets. It is swept by detours: each block beside
//! it is driven round by way of its two cells.

use std::collections::VecDeque;

use super::planner::Planner;
use super::streets::{Exit, Streets};
use crate::{Cell, Direction, Game};

pub(super) struct Filler {
    streets: Streets,
    /// The size of the streets, and whether the field is wider and whether it is taller.
    size: Cell,
    overhang: (bool, bool),
    /// The street cells last driven, oldest first. With their detours they cover the snake.
    driven: VecDeque<usize>,
    /// The pill that the plan leads to.
    aim: Option<Cell>,
    plan: VecDeque<Exit>,
    /// The steps left of the exit being taken.
    steps: VecDeque<Direction>,
}

impl Filler {
    /// A filler, if the game is one that it is sure to win.
    pub fn new(game: &Game) -> Option<Self> {
        let (field, [snake]) = (game.field(), game.snakes()) else { return None };
        let size = (field.width() & !1, field.height() & !1);
        let overhang = (field.width() % 2 == 1, field.height() % 2 == 1);
        (game.steps() == 0 && field.obstacles().next().is_none() && overhang != (true, true)).then(
            || {
                let streets = Streets::new(size.0, size.1);
                let driven = snake.body.iter().rev().map(|&cell| streets.number(cell)).collect();
                Self {
                    streets,
                    size,
                    overhang,
                    driven,
                    aim: None,
                    plan: VecDeque::new(),
                    steps: VecDeque::new(),
                }
            },
        )
    }

    pub fn steer(&mut self, length: usize, pill: Cell) -> Option<Direction> {
        if self.steps.is_empty() {
            let length = length.min(self.streets.exits.len() - 1);
            self.driven.drain(..self.driven.len().saturating_sub(length));
            if self.aim.replace(pill) != Some(pill) || self.plan.is_empty() {
                let goal = self.streets.number(self.goal(pill));
                self.plan = Planner::new(&self.streets, self.driven.make_contiguous(), length)
                    .plan(goal)
                    .into();
            }
            let exit = self.plan.pop_front()?;
            self.driven.push_back(exit.to);
            self.steps = self.steps_of(&exit).into();
        }
        self.steps.pop_front()
    }

    /// The street cell whose only way in passes a pill.
    fn goal(&self, (x, y): Cell) -> Cell {
        match (x == self.size.0, y == self.size.1) {
            (true, _) => (x - 1, y | 1),
            (_, true) => (x & !1, y - 1),
            _ => (x, y),
        }
    }

    fn steps_of(&self, exit: &Exit) -> Vec<Direction> {
        use Direction::{Down, Left, Right, Up};
        let (x, y) = self.streets.cell(exit.to);
        match exit.direction {
            Down if self.overhang.0 && x == self.size.0 - 1 && y % 2 == 1 => {
                vec![Right, Down, Left]
            }
            Left if self.overhang.1 && y == self.size.1 - 1 && x % 2 == 0 => vec![Down, Left, Up],
            direction => vec![direction],
        }
    }
}
