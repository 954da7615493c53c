//! The patterns: what the network looks at. Each names a row of weights.
//!
//! The board is cut into bands of two rows, and a band into three overlapping quads of four squares.
//! A quad's filling is a number with a digit a square: empty, the mover's or the opponent's.

use crate::view::{Count, View};

/// How many ways there are to fill a quad.
pub const QUAD_FILLINGS: usize = 3_usize.pow(4);

/// A region is a quad and the one below it. They are numbered left to right, from the mover's side.
pub const REGIONS: usize = 9;
/// How many ways there are to fill a region, with kings taken for men.
pub const REGION_FILLINGS: usize = QUAD_FILLINGS * QUAD_FILLINGS;

/// Where the kings' rows begin. A king has one for each square and each company in its quad.
pub const FIRST_KING: usize = REGIONS * REGION_FILLINGS;
/// How many ways there are to fill the rest of a king's quad.
pub const COMPANIES: usize = QUAD_FILLINGS / 3;

/// Where the rows for each balance of pieces begin.
pub const FIRST_BALANCE: usize = FIRST_KING + 64 * COMPANIES;
/// How many patterns there are.
pub const PATTERNS: usize = FIRST_BALANCE + STAGES * 5 * 4 * 4 * 2;

/// How many stages a game has, by the pieces left.
pub const STAGES: usize = 9;

/// The squares of every other row, starting with the mover's own.
const EVEN_ROWS: u32 = 0x0F0F_0F0F;

/// For each set of a band's squares, what a digit of one there adds to each quad, in 16 bits each.
const DIGITS: [u64; 256] = {
    let mut digits = [0; 256];
    let mut cell = 0;
    while cell < 256 * 3 {
        let set = cell / 3;
        let quad = cell % 3;
        let squares = set as u64 >> quad;
        let number = (squares & 1) + 3 * (squares >> 1 & 1);
        digits[set] |= (number + 9 * (squares >> 4 & 1) + 27 * (squares >> 5 & 1)) << (16 * quad);
        cell += 1;
    }
    digits
};

/// For each place in a quad and each filling, the filling of the other three squares.
const WITHOUT: [[u8; 128]; 4] = {
    let mut without = [[0; 128]; 4];
    let mut cell = 0;
    while cell < 4 * QUAD_FILLINGS {
        let place = cell % 4;
        let filling = cell / 4;
        let unit = 3_usize.pow(place as u32);
        without[place][filling] = (filling / unit / 3 * unit + filling % unit) as u8;
        cell += 1;
    }
    without
};

/// The stage of the game, from 0 for five pieces or fewer.
#[inline(always)]
pub fn stage(count: &Count) -> usize {
    (count.total() / 2 - 2).clamp(0, STAGES as i32 - 1) as usize
}

/// Visits every pattern of a position.
#[inline(always)]
pub fn for_each(view: &View, count: &Count, mut visit: impl FnMut(usize)) {
    let [own, enemy] = [view.men[0] | view.kings[0], view.men[1] | view.kings[1]];
    let digits = |set: u32, band: usize| DIGITS[usize::from(set.to_le_bytes()[band])];
    let bands: [u64; 4] = std::array::from_fn(|band| digits(own, band) + 2 * digits(enemy, band));
    let lane = |numbers: u64, quad: usize| usize::from((numbers >> (16 * quad)) as u16);
    for band in 0..3 {
        let fillings = bands[band] + QUAD_FILLINGS as u64 * bands[band + 1];
        for quad in 0..3 {
            visit((3 * band + quad) * REGION_FILLINGS + lane(fillings, quad));
        }
    }
    let mut kings = u64::from(view.kings[0]) | u64::from(view.kings[1]) << 32;
    while kings != 0 {
        let king = kings.trailing_zeros() as usize;
        let filling = lane(bands[king / 8 % 4], king & 2);
        let place = king & 1 | king >> 1 & 2;
        visit(FIRST_KING + king * COMPANIES + usize::from(WITHOUT[place][filling % 128]));
        kings &= kings - 1;
    }
    // Who has "the move" in an ending depends on the whole board, which no region sees.
    let opposition = ((own | enemy) & EVEN_ROWS).count_ones() as i32 % 2;
    let lead = count.lead().clamp(-2, 2) + 2;
    let kings = count.kings[0].min(3) * 4 + count.kings[1].min(3);
    let balance = ((stage(count) as i32 * 5 + lead) * 16 + kings) * 2 + opposition;
    visit(FIRST_BALANCE + balance as usize);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn patterns(fen: &str) -> Vec<usize> {
        let view = View::of(&fen.parse().unwrap());
        let mut found = Vec::new();
        for_each(&view, &view.count(), |pattern| found.push(pattern));
        found
    }

    #[test]
    fn a_filling_is_read_a_digit_a_square() {
        // The first region holds squares 1, 2, 5, 6, 9, 10, 13 and 14, and the second the next ones.
        let found = patterns("B:W5,K14:B1,3,9");
        assert_eq!(found[0], 1 + 2 * 9 + 81 + 2 * 2187);
        assert_eq!(found[1], REGION_FILLINGS + 3 + 2 * 729);
    }

    #[test]
    fn a_king_is_seen_with_the_rest_of_its_quad() {
        // The quad of 12 is 11, 12, 15 and 16.
        assert_eq!(patterns("B:W16:B11,K12")[REGIONS], FIRST_KING + 11 * COMPANIES + 1 + 2 * 9);
    }

    #[test]
    fn the_most_lopsided_position_has_the_last_pattern() {
        let found = patterns("B:WK17,K21-28:BK1-12");
        assert_eq!(found.last(), Some(&(PATTERNS - 1)));
    }
}
