//! What a quiet position is worth.

pub mod network;
pub mod patterns;

use draughts::Position;

use crate::score::MOST_ESTIMATE;
use crate::view::{Count, View};
use network::{ROWS, Row};

const MAN: i32 = 100;
const KING: i32 = 130;

/// With this many pieces or fewer, the side that is ahead sends its kings after the others.
const HUNTING_PIECES: i32 = 8;

/// How much of the game a level understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Knowledge {
    /// Counts pieces, runs for the crown and chases with its kings.
    Beginner,
    /// Has the trained network.
    Trained,
}

/// The score for the side to move. With `finishing` pieces or fewer, a winning lead is [`levelled`].
#[inline(always)]
pub(crate) fn evaluate(
    position: &Position,
    knowledge: Knowledge,
    finishing: i32,
    weights: &[Row; ROWS],
) -> i32 {
    let view = View::of(position);
    let count = view.count();
    if knowledge == Knowledge::Beginner {
        let advance = rows_advanced(view.men[0]) - rows_advanced(view.men[1].reverse_bits());
        return untrained(&view, &count) + 2 * advance;
    }
    let fixed = untrained(&view, &count);
    let mut score = fixed + network::score(&view, &count, weights);
    if count.total() <= finishing {
        let leader = count.lead().signum();
        if leader != 0 {
            score = leader * levelled(leader * score, leader * fixed, finishing - count.total());
        }
    }
    score.clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
}

/// The score of an ending for the side with more pieces, with `traded` of them gone since it began.
/// The network tells won from drawn, but its differences among won positions are noise that drowns
/// the fixed part. So a winning score rises steeply to a ceiling, which only progress can lift.
fn levelled(score: i32, fixed: i32, traded: i32) -> i32 {
    /// Up to here the lead may still be a draw, and its score stands.
    const DOUBTFUL: i32 = 80;
    /// About what the network adds to a sure win.
    const SURE_WIN: i32 = 130;
    /// What the leader gains by each piece that leaves the board.
    const TRADE: i32 = 40;
    (score + 2 * (score - DOUBTFUL).max(0)).min(fixed + SURE_WIN + TRADE * traded)
}

/// The part of the score that is not learnt. Games teach nothing about positions that are all won
/// alike, and this keeps the winner going there.
#[inline(always)]
pub fn untrained(view: &View, count: &Count) -> i32 {
    let lead = MAN * (count.men[0] - count.men[1]) + KING * (count.kings[0] - count.kings[1]);
    // A lead counts for more the emptier the board, so the side that is ahead trades.
    let score = lead + lead * (24 - count.total()) / 64;
    let hunter = usize::from(lead < 0);
    let prey = usize::from(lead > 0);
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
#[inline(always)]
fn distance(kings: u32, prey: u32) -> i32 {
    let widened = |squares: u32| {
        let even = squares & 0x0707_0707;
        let odd = squares & 0xE0E0_E0E0;
        squares | squares << 4 | squares >> 4 | even << 5 | even >> 3 | odd << 3 | odd >> 5
    };
    let mut near = widened(prey);
    let mut steps = 0;
    for _ in 0..5 {
        near = widened(near);
        steps += (kings & !near).count_ones() as i32;
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Tuning;

    fn value(fen: &str, knowledge: Knowledge) -> i32 {
        evaluate(&fen.parse().unwrap(), knowledge, Tuning::BEST.finishing, network::TRAINED)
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
    fn a_won_ending_is_worth_more_after_a_trade() {
        let value = |fen| value(fen, Knowledge::Trained);
        assert!(value("B:WK32:BK10,K11") > value("B:WK28,K32:BK18,K19,K20") + 50);
    }

    #[test]
    fn kings_are_counted_the_steps_to_their_prey() {
        // From corner to corner, 4 to 29, is seven steps.
        assert_eq!([29, 25, 15, 11].map(|king| distance(1 << (king - 1), 1 << 3)), [5, 4, 1, 0]);
    }

    #[test]
    fn the_weights_stay_under_four_megabytes() {
        assert!(size_of_val(network::TRAINED) < 4_000_000);
    }
}
