//! The 10×10 grid: cells, directions, and sets of cells as the low 100 bits of a `u128`.

use std::fmt;

pub(crate) const CELLS: usize = 100;
pub(crate) const EVERYWHERE: u128 = (1 << CELLS) - 1;
pub(crate) const TOP_ROW: u128 = (1 << Cell::SIDE) - 1;
const LEFT_COLUMN: u128 = EVERYWHERE / TOP_ROW;

/// A way to step or to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0, the way out.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// The four directions, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// This direction after so many quarter turns clockwise.
    pub const fn turned(self, quarters: u8) -> Self {
        Self::ALL[(self as usize + quarters as usize) % 4]
    }

    /// Its letter: `U`, `R`, `D` or `L`.
    pub const fn key(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// The direction with this letter, in either case.
    pub fn from_key(key: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.key().eq_ignore_ascii_case(&key))
    }
}

/// A place in the city. It displays as `row,column`, and cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The number of rows, and of columns.
    pub const SIDE: u8 = 10;

    /// The cell at a row and column, both counted from 0 at the top left.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < Self::SIDE && column < Self::SIDE {
            Some(Self(row * Self::SIDE + column))
        } else {
            None
        }
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CELLS as u8).map(Self)
    }

    /// Its row.
    pub const fn row(self) -> u8 {
        self.0 / Self::SIDE
    }

    /// Its column.
    pub const fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// The next cell in a direction, unless that is off the map.
    pub const fn neighbour(self, direction: Direction) -> Option<Self> {
        let row = self.row();
        let column = self.column();
        match direction {
            Direction::Up => Self::new(row.wrapping_sub(1), column),
            Direction::Right => Self::new(row, column + 1),
            Direction::Down => Self::new(row + 1, column),
            Direction::Left => Self::new(row, column.wrapping_sub(1)),
        }
    }

    /// Rows apart plus columns apart.
    pub const fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// The set of this cell alone.
    pub(crate) const fn bit(self) -> u128 {
        1 << self.0
    }

    /// The cells in a direction, from the next one to the edge.
    pub(crate) fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(self.neighbour(direction), move |cell| cell.neighbour(direction))
    }

    /// The cells in a direction, from the next one to the edge, or to the first opaque one and
    /// including it.
    pub(crate) fn line_of_sight(self, direction: Direction, opaque: u128) -> u128 {
        let line = match direction {
            Direction::Up | Direction::Down => LEFT_COLUMN << self.column(),
            Direction::Left | Direction::Right => TOP_ROW << (self.0 - self.column()),
        };
        let earlier = self.bit() - 1;
        match direction {
            Direction::Up | Direction::Left => {
                let ray = line & earlier;
                let highest_opaque = (ray & opaque | 1).ilog2();
                ray & u128::MAX << highest_opaque
            }
            Direction::Down | Direction::Right => {
                let ray = line & !earlier & !self.bit();
                let in_the_way = ray & opaque;
                let up_to_lowest_opaque = in_the_way ^ in_the_way.wrapping_sub(1);
                ray & up_to_lowest_opaque
            }
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row(), self.column())
    }
}

/// The cells of a set, in reading order.
pub(crate) fn cells(mut set: u128) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| Cell(set.trailing_zeros() as u8));
        set &= set.wrapping_sub(1);
        first
    })
}

/// The cells that have a set on two or more of their four sides.
pub(crate) const fn flanked(set: u128) -> u128 {
    let (left, right) = ((set & !LEFT_COLUMN) >> 1, set << 1 & !LEFT_COLUMN);
    let (above, below) = (set >> Cell::SIDE, set << Cell::SIDE);
    (left & right | above & below | (left | right) & (above | below)) & EVERYWHERE
}

/// A set together with its neighbours.
pub(crate) const fn spread(set: u128) -> u128 {
    let sideways = (set & !LEFT_COLUMN) >> 1 | set << 1 & !LEFT_COLUMN;
    (set | sideways | set >> Cell::SIDE | set << Cell::SIDE) & EVERYWHERE
}
