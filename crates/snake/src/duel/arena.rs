//! A field that looks the same from each snake's start.

use crate::cells::distance;
use crate::options::Options;
use crate::setup::{Dice, SHAPES, place_block};
use crate::{Cell, Direction, Field, Snake};

/// The snakes start in the lane so many cells in from the border, and no rock lies nearer to it.
const LANE: i32 = 2;

/// Where the first snake's head starts.
const START: Cell = (LANE + 2, LANE);

/// No rock lies within so many cells of a head at the start.
const ELBOW_ROOM: i32 = 3;

/// A field for a duel. That of two is the same after a half turn. That of three or four is square,
/// and the same after a quarter turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    /// Its bounds and its rocks.
    pub field: Field,
    /// How many snakes it is for.
    pub snakes: usize,
}

impl Arena {
    /// One of the size and with about the obstacles that some options ask for.
    pub fn new(options: Options, snakes: usize, seed: u64) -> Self {
        let setup = options.setup(seed);
        let (width, height) = (setup.width as i32, setup.height as i32);
        let half_side = (width + height + 2) / 4;
        let (field, mut part) = match snakes {
            2 => (Field::new(width, height), Field::new(width, height / 2)),
            _ => (Field::new(2 * half_side, 2 * half_side), Field::new(half_side, half_side)),
        };
        let mut arena = Self { field, snakes };
        let lanes: Vec<_> = part
            .cells()
            .filter(|&cell| arena.depth(cell) <= LANE || distance(cell, START) <= ELBOW_ROOM)
            .collect();
        let mut dice = Dice::new(seed);
        for _ in 0..setup.blocks.div_ceil(arena.corners().len() as u32) {
            // A block that finds no room is left out.
            place_block(&mut part, &SHAPES, &lanes, &mut dice);
        }
        let rocks: Vec<_> = part.obstacles().flat_map(|rock| arena.likes(rock)).collect();
        arena.field.blocked = arena.field.cells().map(|cell| rocks.contains(&cell)).collect();
        arena
    }

    /// How many cells lie between a cell and the border.
    pub fn depth(&self, (x, y): Cell) -> i32 {
        x.min(y).min(self.field.width() - 1 - x).min(self.field.height() - 1 - y)
    }

    /// A cell, and those that are to the other snakes what it is to one.
    pub fn likes(&self, cell: Cell) -> Vec<Cell> {
        self.corners().iter().map(|&corner| self.turned(cell, corner)).collect()
    }

    /// Where a seat's snake starts a round from 0, counted clockwise from the top left. Three cannot
    /// be placed alike on a grid, so they change places at each round.
    pub fn corner(&self, seat: usize, round: usize) -> usize {
        self.corners()[if self.snakes == 3 { (seat + round) % 3 } else { seat }]
    }

    /// The snake that starts in a corner, heading clockwise.
    pub(super) fn snake_in(&self, corner: usize) -> Snake {
        Snake::straight(self.turned(START, corner), Direction::ALL[(corner + 1) % 4])
    }

    /// Whether a cell is clear of the lanes in which the snakes start.
    pub(super) fn is_inner(&self, cell: Cell) -> bool {
        self.depth(cell) > LANE
    }

    fn corners(&self) -> &'static [usize] {
        if self.snakes == 2 { &[0, 2] } else { &[0, 1, 2, 3] }
    }

    fn turned(&self, (x, y): Cell, quarters: usize) -> Cell {
        let (right, bottom) = (self.field.width() - 1, self.field.height() - 1);
        [(x, y), (right - y, x), (right - x, bottom - y), (y, bottom - x)][quarters]
    }
}
