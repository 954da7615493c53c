//! A set of cells as a bit for each, so that a computer player floods a whole row at a time.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use crate::Cell;

/// No garden or duel is wider or higher than this.
const SIDE: usize = 32;

/// Some cells of a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u32; SIDE]);

impl Cells {
    /// Just one, or none if it lies outside any field.
    pub fn of(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    /// Those of a field of this size that lie at least so far in from its border.
    pub fn within(margin: i32, width: i32, height: i32) -> Self {
        let row = (margin..width - margin).fold(0, |row, x| row | 1 << x);
        Self(array::from_fn(
            |y| if (margin..height - margin).contains(&(y as i32)) { row } else { 0 },
        ))
    }

    /// Whether it has a cell.
    pub fn contains(&self, cell: Cell) -> bool {
        place(cell).is_some_and(|(row, bit)| self.0[row] & bit != 0)
    }

    /// How many it has.
    pub fn len(&self) -> usize {
        // It cannot overflow, and a check would keep tests from using vectors.
        self.0.iter().map(|row| row.count_ones()).fold(0, u32::wrapping_add) as usize
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    /// Those that are one step from any of its own.
    pub fn neighbours(&self) -> Self {
        let mut near = self.0.map(|row| row << 1 | row >> 1);
        for row in 1..SIDE {
            near[row] |= self.0[row - 1];
            near[row - 1] |= self.0[row];
        }
        Self(near)
    }

    /// Itself, and then the open cells that are first reached at each further step. `arrive` can
    /// move those elsewhere.
    pub fn flood(
        self,
        mut open: Self,
        arrive: impl Fn(Self) -> Self,
    ) -> impl Iterator<Item = Self> {
        open = open - self;
        std::iter::successors(Some(self), move |edge| {
            let reached = edge.neighbours() & open;
            let arrived = arrive(reached);
            open = open - reached - arrived;
            (!arrived.is_empty()).then_some(arrived)
        })
    }
}

fn place((x, y): Cell) -> Option<(usize, u32)> {
    let row = usize::try_from(y).ok().filter(|&row| row < SIDE)?;
    Some((row, 1_u32.checked_shl(u32::try_from(x).ok()?)?))
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut rows = [0; SIDE];
        for (row, bit) in cells.into_iter().filter_map(place) {
            rows[row] |= bit;
        }
        Self(rows)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}

/// How many steps lie between two cells of an empty field.
pub fn distance(one: Cell, other: Cell) -> i32 {
    (one.0 - other.0).abs() + (one.1 - other.1).abs()
}
