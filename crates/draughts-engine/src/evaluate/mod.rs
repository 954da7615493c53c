//! What a quiet position is worth.

pub mod patterns;

use draughts::Position;

use crate::score::MOST_ESTIMATE;
use crate::view::{Count, View};

const MAN: i32 = 100;
const KING: i32 = 130;

/// Weights are in this many parts of a point of score.
pub const WEIGHT_UNITS: i32 = 16;

/// The [`fullness`] of a board in the opening.
pub const FULL: i32 = 16;

/// With this many pieces or fewer, the side that is ahead sends its kings after the others.
const HUNTING_PIECES: i32 = 8;

/// The trained weights, each a little-endian `i32`: its value for a full board, plus 65,536 times
/// its value for an empty one. One addition then sums both.
pub(crate) const TRAINED: &[u8] = include_bytes!("../../data/weights.bin");

/// How much of the game a level understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Knowledge {
    /// Counts pieces, runs for the crown and chases with its kings.
    Beginner,
    /// Knows the trained patterns.
    Trained,
}

/// The score for the side to move.
#[inline(always)]
pub(crate) fn evaluate(
    position: &Position,
    knowledge: Knowledge,
    weights: &[[u8; 4]; patterns::WEIGHTS],
) -> i32 {
    let view = View::of(position);
    let count = view.count();
    if knowledge == Knowledge::Beginner {
        let advance = rows_advanced(view.men[0]) - rows_advanced(view.men[1].reverse_bits());
        return untrained(&view, &count) + 2 * advance;
    }
    let mut sum = 0_i32;
    patterns::for_each_weight(&view, &count, |place| {
        sum = sum.wrapping_add(i32::from_le_bytes(weights[place]))
    });
    let (full, fullness) = (i32::from(sum as i16), fullness(&count));
    let empty = sum.wrapping_sub(full) >> 16;
    let learnt = (full * fullness + empty * (FULL - fullness)) / (FULL * WEIGHT_UNITS);
    (untrained(&view, &count) + learnt).clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
}

/// How far the board is from empty, from 0 to [`FULL`].
#[inline(always)]
pub fn fullness(count: &Count) -> i32 {
    (count.total() - 4).clamp(0, FULL)
}

/// The part of the score that is not learnt. Games teach nothing about positions that are all won
/// alike, and this keeps the winner going there.
#[inline(always)]
pub fn untrained(view: &View, count: &Count) -> i32 {
    let lead = MAN * (count.men[0] - count.men[1]) + KING * (count.kings[0] - count.kings[1]);
    // A lead counts for more the emptier the board, so the side that is ahead trades.
    let score = lead + lead * (24 - count.total()) / 64;
    let (hunter, prey) = (usize::from(lead < 0), usize::from(lead > 0));
    if count.total() > HUNTING_PIECES || lead == 0 || view.kings[hunter] == 0 {
        return score;
    }
    score - lead.signum() * 2 * distance(view.kings[hunter], view.men[prey] | view.kings[prey])
}

/// How many rows some men have come down the board, in all.
fn rows_advanced(men: u32) -> i32 {
    let count = |rows: u32| (men & rows).count_ones() as i32;
    count(0xF0F0_F0F0) + 2 * count(0xFF00_FF00) + 4 * count(0xFFFF_0000)
}

/// How many steps the kings need, in all, to come within two of the prey.
fn distance(kings: u32, prey: u32) -> i32 {
    let widened = |squares: u32| {
        let (even, odd) = (squares & 0x0707_0707, squares & 0xE0E0_E0E0);
        squares | squares << 4 | squares >> 4 | even << 5 | even >> 3 | odd << 3 | odd >> 5
    };
    let reach = std::iter::successors(Some(widened(widened(prey))), |&near| Some(widened(near)));
    let too_far = reach.map(|near| kings & !near).take(5).take_while(|&kings| kings != 0);
    too_far.map(|kings| kings.count_ones() as i32).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(fen: &str, knowledge: Knowledge) -> i32 {
        evaluate(&fen.parse().unwrap(), knowledge, TRAINED.as_chunks().0.try_into().unwrap())
    }

    #[test]
    fn both_colours_are_judged_alike() {
        for knowledge in [Knowledge::Beginner, Knowledge::Trained] {
            assert_eq!(
                value("B:W5,K18,30,32:B1,2,K4,11,K28", knowledge),
                value("W:WK5,22,K29,31,32:B1,3,K15,28", knowledge)
            );
        }
    }

    #[test]
    fn a_man_up_is_worth_more_on_an_emptier_board() {
        let value = |fen| value(fen, Knowledge::Beginner);
        assert!(value("B:W21:B9,12") > value("B:W21,25,26,29:B4,7,8,9,12"));
    }

    #[test]
    fn kings_are_counted_the_steps_to_their_prey() {
        // From corner to corner, 4 to 29, is seven steps.
        assert_eq!([29, 25, 15, 11].map(|king| distance(1 << (king - 1), 1 << 3)), [5, 4, 1, 0]);
    }

    #[test]
    fn the_weights_stay_under_four_megabytes() {
        assert!(TRAINED.len() == 4 * patterns::WEIGHTS && TRAINED.len() < 4_000_000);
    }
}
