//! Tom's step: where it takes him, and what he leaves and finds on the way.

use super::{EXITS, Refusal, State};
use crate::grid::cells;
use crate::{Cell, Direction};

/// A flare fills this many cells with smoke.
const SMOKE_CELLS: u8 = 4;

/// One step. It is longer than a cell over mangos, and through the Metro.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    /// The key that was pressed.
    pub direction: Direction,
    /// The cell beside Tom.
    pub first: Cell,
    /// Where he stops, unless the game ends on the way.
    pub last: Cell,
}

impl State {
    /// Why there is no step in a direction.
    pub fn refusal(&self, direction: Direction) -> Refusal {
        let Some(target) = self.city.tom.neighbour(direction) else { return Refusal::Edge };
        let obstacle = self.obstacles().into_iter().find(|(_, cells)| cells & target.bit() != 0);
        obstacle.map(|(refusal, _)| refusal).or(self.unfinished_business()).unwrap_or(Refusal::Edge)
    }

    /// The cells that Tom may not enter now: the obstacles, and the exits while they are shut.
    pub fn refused(&self) -> u128 {
        self.closed_to_tom() | if self.unfinished_business().is_some() { EXITS } else { 0 }
    }

    /// The step in a direction, unless it is refused.
    #[inline]
    pub fn stride(&self, direction: Direction) -> Option<Stride> {
        let first = self.target(self.city.tom, direction)?;
        let mut last = first;
        while let Some(next) = self.beyond(last, direction) {
            let is_a_ride = self.city.stations & last.bit() != 0;
            last = next;
            if is_a_ride {
                break;
            }
        }
        Some(Stride { direction, first, last })
    }

    /// Where Tom is carried from a cell that he has just entered, if anywhere.
    pub(super) fn beyond(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if self.city.mangos & cell.bit() != 0 {
            self.target(cell, direction)
        } else if self.city.stations & cell.bit() != 0 {
            cells(self.city.stations & !cell.bit()).next()
        } else {
            None
        }
    }

    /// The cell beside another, if Tom may enter it.
    fn target(&self, from: Cell, direction: Direction) -> Option<Cell> {
        from.neighbour(direction).filter(|target| self.refused() & target.bit() == 0)
    }

    /// Puts Tom on a cell. The one that he leaves joins the trail, with smoke if his flare burns.
    pub(super) fn leave_for(&mut self, cell: Cell) {
        let left = std::mem::replace(&mut self.city.tom, cell).bit();
        self.trail |= left;
        if self.smoke_left > 0 {
            self.smoke_left -= 1;
            self.smoke |= left;
        }
    }

    /// Takes the photograph of Tom's cell, or lights its flare.
    pub(super) fn pick_up(&mut self) {
        let tom = self.city.tom.bit();
        self.city.photographs &= !tom;
        if self.city.flares & tom != 0 {
            self.city.flares ^= tom;
            self.smoke_left = SMOKE_CELLS;
        }
    }
}
