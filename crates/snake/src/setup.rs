//! What a game starts from, and how its field is laid out.

use std::collections::VecDeque;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{Cell, Direction, Field};

const STARTING_LENGTH: i32 = 3;

/// No obstacle stands in this many cells ahead of a snake at the start.
const CLEAR_AHEAD: i32 = 5;

/// How often the whole layout is tried before the field is declared too crowded.
const LAYOUT_ATTEMPTS: u32 = 24;

/// The blocks, of one to four cells. None is hollow, so none makes a dead end.
pub(crate) const SHAPES: [&[Cell]; 12] = [
    &[(0, 0)],
    &[(0, 0), (1, 0)],
    &[(0, 0), (0, 1)],
    &[(0, 0), (1, 0), (2, 0)],
    &[(0, 0), (0, 1), (0, 2)],
    &[(0, 0), (1, 0), (0, 1)],
    &[(1, 0), (1, 1), (0, 1)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
    &[(0, 0), (1, 0), (2, 0), (1, 1)],
    &[(0, 0), (0, 1), (0, 2), (1, 2)],
    &[(0, 0), (1, 0), (1, 1), (2, 1)],
    &[(0, 0), (1, 0), (2, 0), (3, 0)],
];

/// Everything that decides a game but its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// How many cells across.
    pub width: u32,
    /// How many cells down.
    pub height: u32,
    /// How many obstacle blocks.
    pub blocks: u32,
    /// Whether a second snake starts opposite the first.
    pub duel: bool,
    /// Decides the obstacles and the pills, the same way on every machine.
    pub seed: u64,
}

/// Why there can be no such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum SetupError {
    /// A side is outside these bounds.
    #[error("each side must be from {0} to {1} cells")]
    Size(u32, u32),
    /// This many blocks cannot be kept apart from one another and from the border.
    #[error("the field has no room for that many blocks ({0})")]
    Crowded(u32),
}

/// The source of a game's chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// Written out, since libraries change their ways of making a range, and replays must not.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }
}

impl Setup {
    /// One snake and no obstacles.
    pub const fn new(width: u32, height: u32, seed: u64) -> Self {
        Self { width, height, blocks: 0, duel: false, seed }
    }

    /// Each snake's cells, head first, and its heading.
    pub(crate) fn starts(&self) -> Result<Vec<(VecDeque<Cell>, Direction)>, SetupError> {
        let sides = if self.duel { 6 } else { 2 }..=100;
        if !sides.contains(&self.width) || !sides.contains(&self.height) {
            return Err(SetupError::Size(*sides.start(), *sides.end()));
        }
        let width = self.width as i32;
        let height = self.height as i32;
        // An even row, which is one that the autopilot drives rightwards.
        let left = width / 8;
        let row = if self.duel { height / 4 } else { (height - 2) / 2 } & !1;
        let first: VecDeque<_> =
            (0..STARTING_LENGTH.min(width - 1)).rev().map(|x| (left + x, row)).collect();
        let second = first.iter().map(|&(x, y)| (width - 1 - x, height - 1 - y)).collect();
        let both = [(first, Direction::Right), (second, Direction::Left)];
        Ok(both.into_iter().take(1 + usize::from(self.duel)).collect())
    }

    /// Blocks touch neither one another, even at a corner, nor the border.
    pub(crate) fn lay_out(&self, dice: &mut Dice) -> Result<Field, SetupError> {
        let mut reserved = Vec::new();
        for (body, heading) in self.starts()? {
            reserved.extend(
                std::iter::successors(Some(body[0]), |&cell| Some(heading.from(cell)))
                    .take(CLEAR_AHEAD as usize + 1),
            );
            reserved.extend(body);
        }
        // A field too crowded for large blocks gets smaller ones.
        let attempt = |attempt: u32| {
            let shapes = &SHAPES[..SHAPES.len().saturating_sub(attempt as usize).max(1)];
            let mut field = Field::new(self.width as i32, self.height as i32);
            (0..self.blocks).try_for_each(|_| place_block(&mut field, shapes, &reserved, dice))?;
            Some(field)
        };
        (0..LAYOUT_ATTEMPTS).find_map(attempt).ok_or(SetupError::Crowded(self.blocks))
    }
}

/// Adds a block of one of these shapes, if there is room for the one that the dice choose.
pub(crate) fn place_block(
    field: &mut Field,
    shapes: &[&[Cell]],
    reserved: &[Cell],
    dice: &mut Dice,
) -> Option<()> {
    let shape = shapes[dice.below(shapes.len())];
    let cells_at = |(x, y): Cell| shape.iter().map(move |&(right, down)| (x + right, y + down));
    let has_room = |(x, y): Cell| {
        !reserved.contains(&(x, y))
            && (0..9).all(|near| field.is_open((x + near % 3 - 1, y + near / 3 - 1)))
    };
    let corners: Vec<_> = field.cells().filter(|&corner| cells_at(corner).all(has_room)).collect();
    for cell in cells_at(*corners.get(dice.below(corners.len()))?) {
        let index = field.index(cell)?;
        field.blocked[index] = true;
    }
    Some(())
}
