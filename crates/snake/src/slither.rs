//! How a snake moves in gardens and duels, where it grows over the steps that follow a meal.

use crate::{Cell, Direction, Snake};

/// A pill adds so many cells.
const GROWTH: u32 = 2;

/// A snake starts with so many, and never has fewer.
const SHORTEST: usize = 3;

impl Snake {
    /// One that lies straight behind its head.
    pub(crate) fn straight(head: Cell, heading: Direction) -> Self {
        let cells = std::iter::successors(Some(head), |&cell| Some(heading.opposite().from(cell)));
        Self::new(cells.take(SHORTEST).collect(), heading)
    }

    /// The cells that it will still lie on after its next step.
    pub(crate) fn staying(&self) -> impl Iterator<Item = Cell> {
        self.body.iter().copied().take(self.body.len() - usize::from(self.growth == 0))
    }

    /// The three ways that it can go, straight on first.
    pub(crate) fn ways(&self) -> [Direction; 3] {
        [0, 1, 3].map(|quarters| Direction::ALL[(self.heading as usize + quarters) % 4])
    }

    /// Moves its head to a cell.
    pub(crate) fn advance(&mut self, target: Cell) {
        self.body.push_front(target);
        match self.growth.checked_sub(1) {
            Some(growth) => self.growth = growth,
            None => _ = self.body.pop_back(),
        }
    }

    /// Eats a plain pill.
    pub(crate) fn eat(&mut self) {
        self.eaten += 1;
        self.growth += GROWTH;
    }

    /// Loses so many cells from its tail, and stops growing.
    pub(crate) fn shorten(&mut self, cells: usize) {
        self.body.truncate(self.body.len().saturating_sub(cells).max(SHORTEST));
        self.growth = 0;
    }
}
