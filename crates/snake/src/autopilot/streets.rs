//! One-way streets on a field with even sides, and the rule that keeps a snake safe on them.
//!
//! The field is tiled with 2×2 *blocks*, each driven round clockwise; the points where blocks meet
//! are *corners*, and the whole border is one corner. Every cell has one block and one corner, and
//! each of its two exits changes one of them. Tours of the whole field are then the spanning trees
//! of the blocks. A snake lies on such a tour as long as it closes no loop of blocks or of corners:
//! that is, it never enters one that it already touches, except by the way it left it. One exit is
//! always allowed, so a snake that keeps the rule can never be trapped.

use crate::{Cell, Direction};

/// A way out of a cell.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub direction: Direction,
    pub to: usize,
    /// The block or corner that it enters, unless it only follows the border.
    pub enters: Option<usize>,
    /// What it shares with the exit that comes back the same way.
    pub gate: usize,
}

/// Cells are numbered in reading order. Blocks, corners and gates share one range of *marks*.
pub(super) struct Streets {
    width: i32,
    pub exits: Vec<Vec<Exit>>,
    /// The block and the corner of each cell.
    pub touches: Vec<[usize; 2]>,
    pub marks: usize,
}

impl Streets {
    pub fn new(width: i32, height: i32) -> Self {
        let across = width / 2;
        let blocks = width * height / 4;
        let cells = || (0..width * height).map(|index| (index % width, index / width));
        let touch = |(x, y): Cell| {
            let on_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            let corner = if on_border { 0 } else { (y + 1) / 2 * across + (x + 1) / 2 };
            [y / 2 * across + x / 2, blocks + corner].map(|mark| mark as usize)
        };
        let exit = |(x, y): Cell, direction: Direction| {
            let to = direction.from((x, y));
            let here = touch((x, y));
            let there = touch(to);
            let inside = (0..width).contains(&to.0) && (0..height).contains(&to.1);
            // The two exits of a gate run in opposite ways along one small square of four cells.
            let left = x - (y % 2);
            let top = y - (1 - x % 2);
            let square = (top + 1) * (across + 1) + (left + 1) / 2;
            inside.then(|| Exit {
                direction,
                to: (to.1 * width + to.0) as usize,
                enters: (0..2).find(|&kind| here[kind] != there[kind]).map(|kind| there[kind]),
                gate: (2 * blocks + 2 * square + direction as i32 % 2) as usize,
            })
        };
        let exits = |(x, y): Cell| {
            let ways = [
                if y % 2 == 0 { Direction::Right } else { Direction::Left },
                if x % 2 == 0 { Direction::Up } else { Direction::Down },
            ];
            let mut exits: Vec<_> = ways.into_iter().filter_map(|way| exit((x, y), way)).collect();
            // In a field two cells thick, crossing from border to border would cut it in two.
            if exits.len() == 2 {
                exits.retain(|exit| exit.enters.is_some());
            }
            exits
        };
        let marks = (2 * blocks + 2 * (height + 1) * (across + 1)) as usize;
        Self {
            width,
            exits: cells().map(exits).collect(),
            touches: cells().map(touch).collect(),
            marks,
        }
    }

    /// The rule for a way whose own earlier exits are not known. Where the body forbids both exits
    /// of a cell, the way has come in by an excursion, and the one that leaves new ground ends it.
    pub fn may_be_allowed(
        &self,
        from: usize,
        exit: &Exit,
        touched: impl Fn(usize) -> bool,
    ) -> bool {
        let leaves_new_ground = || {
            self.touches[from]
                .into_iter()
                .any(|mark| !self.touches[exit.to].contains(&mark) && !touched(mark))
        };
        exit.is_allowed(&touched)
            || leaves_new_ground()
                && !self.exits[from].iter().any(|other| other.is_allowed(&touched))
    }

    pub fn number(&self, (x, y): Cell) -> usize {
        (y * self.width + x) as usize
    }

    pub fn cell(&self, number: usize) -> Cell {
        (number as i32 % self.width, number as i32 / self.width)
    }

    /// For each mark, how many more steps a body (tail first) will touch it, if it is to be `length` long.
    pub fn lifetimes(&self, body: &[usize], length: usize) -> Vec<u32> {
        let mut lifetimes = vec![0; self.marks];
        for (index, &cell) in body.iter().enumerate() {
            let left = (index + 1 + length).saturating_sub(body.len()) as u32;
            let onwards =
                self.exits[cell].iter().find(|exit| Some(&exit.to) == body.get(index + 1));
            for mark in self.touches[cell].into_iter().chain(onwards.map(|exit| exit.gate)) {
                lifetimes[mark] = left;
            }
        }
        lifetimes
    }
}

impl Exit {
    /// The rule, given which marks the snake touches.
    pub fn is_allowed(&self, touched: impl Fn(usize) -> bool) -> bool {
        self.enters.is_none_or(|entered| !touched(entered) || touched(self.gate))
    }
}
