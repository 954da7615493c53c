//! A lower bound on the steps left, from an easier game: the zombies never bite, they block every
//! beam that they could ever reach, and the trail is only the cell just left.

use std::collections::VecDeque;

use crate::grid::{CELLS, cells, spread};
use crate::{Cell, Direction, Game};

/// More steps than any escape has.
pub(crate) const NEVER: u8 = CELLS as u8;

/// The bound for Tom on a cell, by the turn modulo four and the direction he came in.
pub(crate) struct Estimate([[[u8; 4]; 4]; CELLS]);

impl Estimate {
    /// Turns are counted from the game as it stands.
    pub fn new(game: &Game) -> Self {
        let lit = surely_lit(game);
        let is_safe = |cell: Cell, turn: usize| (game.walls | lit[turn % 4]) & cell.bit() == 0;
        let mut steps = [[[NEVER; 4]; 4]; CELLS];
        let mut queue = VecDeque::new();
        for cell in Cell::all().take(Cell::SIDE.into()) {
            steps[usize::from(cell.0)] = [[0; 4]; 4];
            queue.extend((0..4).map(|turn| (cell, turn, Direction::Up, 0)));
        }
        // Backwards from the way out. A step made on a turn meets that turn's light and the next's.
        while let Some((cell, turn, came, left)) = queue.pop_front() {
            let earlier = (turn + 3) % 4;
            let survives = is_safe(cell, earlier) && (left == 0 || is_safe(cell, turn));
            let Some(from) = cell.neighbour(came.turned(2)).filter(|_| survives && left < NEVER)
            else {
                continue;
            };
            for before in Direction::ALL.into_iter().filter(|&before| before != came.turned(2)) {
                let known = &mut steps[usize::from(from.0)][earlier][before as usize];
                if *known == NEVER {
                    *known = left + 1;
                    queue.push_back((from, earlier, before, left + 1));
                }
            }
        }
        Self(steps)
    }

    pub fn steps_left(&self, cell: Cell, turn: usize, came: Direction) -> usize {
        self.0[usize::from(cell.0)][turn % 4][came as usize].into()
    }
}

/// For each of the next four turns, the cells that no zombie could shade.
fn surely_lit(game: &Game) -> [u128; 4] {
    let closed = game.walls | game.trail;
    let roamed = (0..CELLS).fold(game.now.zombies, |roamed, _| spread(roamed) & !closed);
    [0, 1, 2, 3].map(|turn| {
        let mut lit = 0;
        for facing in Direction::ALL {
            for detector in cells(game.now.detectors[facing as usize]) {
                for cell in detector.ray(facing.turned(turn)) {
                    lit |= cell.bit();
                    if (game.walls | roamed) & cell.bit() != 0 {
                        break;
                    }
                }
            }
        }
        lit
    })
}
