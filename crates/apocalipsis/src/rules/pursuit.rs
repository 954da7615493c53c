//! Those who move after Tom: the sorcerer, the zombies, and the neighbours whom he frees.

use super::State;
use crate::grid::{cells, flanked, spread};
use crate::{Cell, Direction};

impl State {
    /// The sorcerer steps a way, if it is open to him.
    pub(super) fn move_sorcerer(&mut self, way: Direction) {
        let Some(to) = cells(self.city.sorcerer).next().and_then(|from| from.neighbour(way)) else {
            return;
        };
        if (self.closed_to_zombies() | self.city.zombies) & to.bit() == 0 {
            self.sorcerers_trail |= std::mem::replace(&mut self.city.sorcerer, to.bit());
        }
    }

    /// Frees each bewitched neighbour who has Tom's trail on two sides or more.
    pub(super) fn free_neighbours(&mut self) {
        if self.city.bewitched != 0 {
            let freed = self.city.bewitched & flanked(self.trail);
            self.freed |= freed;
            self.city.bewitched &= !freed;
            self.city.zombies &= !freed;
            self.awake &= !freed;
        }
    }

    /// The nearest move first, and of equals the first in reading order.
    pub(super) fn move_zombies(&mut self, mut watcher: impl FnMut(Cell, Cell)) {
        let mut waiting = self.awake;
        let mut near_tom = self.city.tom.bit();
        while waiting != 0 {
            near_tom = spread(near_tom);
            for from in cells(waiting & near_tom) {
                let Some(to) = self.zombie_step(from) else { continue };
                self.city.zombies ^= from.bit() | to.bit();
                self.awake ^= from.bit() | to.bit();
                if self.city.bewitched & from.bit() != 0 {
                    self.city.bewitched ^= from.bit() | to.bit();
                }
                watcher(from, to);
            }
            waiting &= !near_tom;
        }
    }

    /// Sideways towards Tom's column, or else towards his row.
    fn zombie_step(&self, from: Cell) -> Option<Cell> {
        let tom = self.city.tom;
        let closed = self.closed_to_zombies() | self.city.zombies;
        let towards = |own: u8, toms: u8, if_less, if_more| {
            let direction = (own != toms).then_some(if toms < own { if_less } else { if_more })?;
            from.neighbour(direction).filter(|cell| closed & cell.bit() == 0)
        };
        towards(from.column(), tom.column(), Direction::Left, Direction::Right)
            .or_else(|| towards(from.row(), tom.row(), Direction::Up, Direction::Down))
    }
}
