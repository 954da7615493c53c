//! The field: its cells, its directions and what is blocked.

/// A place, as x and y from the top left. It may lie outside the field.
pub type Cell = (i32, i32);

/// A way to head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards smaller y.
    Up,
    /// Towards larger x.
    Right,
    /// Towards larger y.
    Down,
    /// Towards smaller x.
    Left,
}

impl Direction {
    /// The four directions, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The cell one step this way.
    pub const fn from(self, (x, y): Cell) -> Cell {
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][self as usize]
    }

    /// Its letter: `U`, `R`, `D` or `L`.
    pub const fn key(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// The direction with this letter.
    pub fn from_key(key: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.key() == key)
    }
}

/// The bounds and the obstacles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    width: i32,
    height: i32,
    pub(crate) blocked: Vec<bool>,
}

impl Field {
    pub(crate) fn new(width: i32, height: i32) -> Self {
        Self { width, height, blocked: vec![false; (width * height) as usize] }
    }

    /// How many cells across.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// How many cells down.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Every blocked cell, in reading order.
    pub fn obstacles(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| !self.is_open(cell))
    }

    /// Whether a cell is inside the field and not blocked.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| !self.blocked[index])
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..width * self.height).map(move |index| (index % width, index / width))
    }

    pub(crate) fn index(&self, (x, y): Cell) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }
}
