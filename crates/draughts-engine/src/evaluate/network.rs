//! The network: it adds up the rows of a position's patterns, multiplies the two halves of the sum,
//! and weighs the products by the stage of the game.

use super::patterns::{self, PATTERNS, STAGES};
use crate::view::{Count, View};

/// How many numbers a row has.
pub const WIDTH: usize = 64;

/// What stands for one in a pattern's row. A sum counts from nothing up to this.
pub const ONE: i16 = 64;

/// A stage's weights are in this many parts of a point of score.
pub const STAGE_UNITS: i32 = 16;

/// How many rows there are: one for each pattern, and then one for each stage.
pub const ROWS: usize = PATTERNS + STAGES;

/// A pattern's signed bytes, or a stage's little-endian `i16`s. It fills one line of the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [u8; WIDTH]);

/// The rows that `make train` gave.
pub(crate) const TRAINED: &[Row; ROWS] = &{
    let (bytes, rest) = include_bytes!("../../data/weights.bin").as_chunks();
    assert!(bytes.len() == ROWS && rest.is_empty(), "the weights are for other patterns");
    let mut rows = [Row([0; WIDTH]); ROWS];
    let mut row = 0;
    while row < ROWS {
        rows[row] = Row(bytes[row]);
        row += 1;
    }
    rows
};

/// What the network adds to a position's score.
#[inline(always)]
pub fn score(view: &View, count: &Count, rows: &[Row; ROWS]) -> i32 {
    let mut sums = [0_i16; WIDTH];
    patterns::for_each(
        view,
        count,
        #[inline(always)]
        |pattern| {
            // Working on copies lets the compiler keep the sums in registers.
            let mut added = sums;
            let row = rows[pattern].0;
            for lane in 0..WIDTH {
                // A few dozen bytes cannot overflow, and a check would keep tests from using vectors.
                added[lane] = added[lane].wrapping_add(i16::from(row[lane] as i8));
            }
            sums = added;
        },
    );
    let weights = rows[PATTERNS + patterns::stage(count)].0.as_chunks().0;
    let mut total = 0;
    for (lane, &weight) in weights.iter().enumerate() {
        let product = sums[lane].clamp(0, ONE) * sums[lane + WIDTH / 2].clamp(0, ONE);
        total += i32::from(product) * i32::from(i16::from_le_bytes(weight));
    }
    total / (i32::from(ONE * ONE) * STAGE_UNITS)
}
