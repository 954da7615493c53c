//! The patterns: small regions of the board, each with a weight for every way to fill it.
//!
//! A region's filling is read as a number with a digit a square. Those numbers are sums over the
//! pieces, so all of them are found at once by adding a row of a table for each eight squares.

use crate::view::{Count, View};

/// How many regions look at the men alone, and how many fillings each has.
pub const MEN: (usize, usize) = (12, 3_usize.pow(10));
/// The same for the regions that tell kings from men. They count only when there is a king.
pub const KINGS: (usize, usize) = (16, 5_usize.pow(6));

/// Where the weights of the kings' regions begin, after those of the men's.
pub const FIRST_OF_KINGS: usize = MEN.0 * MEN.1;
/// Where the weights for each balance of men and kings begin.
pub const FIRST_OF_BALANCES: usize = FIRST_OF_KINGS + KINGS.0 * KINGS.1;
/// How many weights there are. Each has a value for a full board and one for an empty board.
pub const WEIGHTS: usize = FIRST_OF_BALANCES + 13 * 13 * 6 * 6 * 2;

/// The squares of every other row, starting with the mover's own.
const EVEN_ROWS: u32 = 0x0F0F_0F0F;

/// A region of four columns, from its top row and its first dark square in each row.
const fn window(rows: u32, top: u32, left: u32) -> u32 {
    (0x3333_3333 & ((1 << (4 * rows)) - 1)) << (4 * top + left)
}

#[rustfmt::skip]
const MEN_REGIONS: [u32; MEN.0] = [
    window(5, 0, 0), window(5, 0, 1), window(5, 0, 2),
    window(5, 1, 0), window(5, 1, 2),
    window(5, 2, 0), window(5, 2, 2),
    window(5, 3, 0), window(5, 3, 1), window(5, 3, 2),
    // Each side's two back rows, with the middle of the third.
    0x0000_06FF, 0xFF60_0000,
];

#[rustfmt::skip]
const KING_REGIONS: [u32; KINGS.0] = [
    window(3, 0, 0), window(3, 0, 1), window(3, 0, 2),
    window(3, 1, 0), window(3, 1, 2),
    window(3, 2, 0), window(3, 2, 1), window(3, 2, 2),
    window(3, 3, 0), window(3, 3, 1), window(3, 3, 2),
    window(3, 4, 0), window(3, 4, 2),
    window(3, 5, 0), window(3, 5, 1), window(3, 5, 2),
];

/// A number for each region, four to a word. No sum carries from one into the next.
type Lanes = [u64; 4];

/// For each eight squares and each set of them, what a digit of one there adds to each region.
type Digits = [[Lanes; 256]; 4];

const fn digits(regions: &[u32], base: u64) -> Digits {
    let (mut table, mut cell) = ([[[0; 4]; 256]; 4], 0);
    while cell < 1024 * regions.len() {
        let (part, set, lane) = (cell % 4, cell / 4 % 256, cell / 1024);
        let (mut squares, mut number) = ((set as u32) << (8 * part) & regions[lane], 0);
        while squares != 0 {
            number += base.pow((regions[lane] & !squares & (squares - 1)).count_ones());
            squares &= squares - 1;
        }
        table[part][set][lane / 4] |= number << (lane % 4 * 16);
        cell += 1;
    }
    table
}

const MEN_DIGITS: &Digits = &digits(&MEN_REGIONS, 3);
const KING_DIGITS: &Digits = &digits(&KING_REGIONS, 5);

/// Each region's number, where the pieces of the nth set have the digit n.
#[inline(always)]
fn fillings<const SETS: usize>(digits: &Digits, sets: [u32; SETS]) -> impl Fn(usize) -> usize {
    let mut lanes = [0; 4];
    for (digit, set) in (1..).zip(sets) {
        let [a, b, c, d] =
            std::array::from_fn(|part| &digits[part][usize::from(set.to_le_bytes()[part])]);
        for word in 0..4 {
            lanes[word] += digit * (a[word] + b[word] + c[word] + d[word]);
        }
    }
    move |region| usize::from((lanes[region / 4] >> (region % 4 * 16)) as u16)
}

/// Visits the place of every weight that applies to a position.
#[inline(always)]
pub fn for_each_weight(view: &View, count: &Count, mut visit: impl FnMut(usize)) {
    let View { men, kings } = *view;
    let filling = fillings(MEN_DIGITS, men);
    (0..MEN.0).for_each(|region| visit(region * MEN.1 + filling(region)));
    if kings != [0, 0] {
        let filling = fillings(KING_DIGITS, [men[0], men[1], kings[0], kings[1]]);
        (0..KINGS.0).for_each(|region| visit(FIRST_OF_KINGS + region * KINGS.1 + filling(region)));
    }
    // Who has "the move" in an ending depends on the whole board, which no region sees.
    let opposition = ((men[0] | men[1] | kings[0] | kings[1]) & EVEN_ROWS).count_ones() as i32 % 2;
    let (men, kings) = (count.men, count.kings.map(|kings| kings.min(5)));
    let balance = (((men[0] * 13 + men[1]) * 6 + kings[0]) * 6 + kings[1]) * 2 + opposition;
    visit(FIRST_OF_BALANCES + balance as usize);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_region_has_as_many_squares_as_digits() {
        assert!(MEN_REGIONS.iter().all(|region| region.count_ones() == 10));
        assert!(KING_REGIONS.iter().all(|region| region.count_ones() == 6));
    }

    #[test]
    fn a_filling_is_read_a_digit_a_square() {
        // The first region holds squares 1, 2, 5, 6, 9 and so on.
        let numbers = fillings(KING_DIGITS, [1 << 0, 1 << 4, 1 << 2, 1 << 8]);
        assert_eq!(numbers(0), 1 + 2 * 25 + 4 * 625);
    }
}
