//! What a reader should be told about a text or a game that is no error.

use std::mem::discriminant;

use crate::Side;

/// Something that was passed over, corrected or assumed in reading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum Remark {
    /// Some letters did not decode cleanly.
    Garbled {
        /// The first line that has one, from 1.
        line: usize,
    },
    /// Part of the file is in an encoding that hides its games: UTF-16 without its mark, or
    /// another that was joined to UTF-16.
    Unreadable {
        /// The line where that part starts, from 1.
        line: usize,
    },
    /// Text that belongs to no game was passed over.
    TextOutside {
        /// How many lines have some.
        lines: usize,
        /// The first of them, from 1.
        line: usize,
        /// How that one starts.
        excerpt: String,
    },
    /// The final board contradicts the recorded result, and prevails.
    ResultAgainstBoard {
        /// The result as it was written.
        written: String,
        /// Who has won on the board.
        winner: Side,
    },
    /// The game gives two results, and the first prevails.
    ResultsDiffer {
        /// The result that counts, as it was written.
        kept: String,
        /// The other.
        other: String,
    },
    /// The `Result` tag has this value, which is not understood and is kept as a comment.
    UnknownResult(String),
    /// The position does not say whose turn it is and no move shows it, so it is Black's.
    TurnAssumed,
    /// The side that starts on squares 1 to 12 is called White, so the colours were exchanged.
    ColoursExchanged,
    /// Among the remarks on a whole text, the games that have one kind of remark.
    InGames {
        /// The first of them, from 1.
        first: usize,
        /// How many more there are.
        others: usize,
        /// The remark on the first.
        remark: Box<Remark>,
    },
}

/// Adds the remark of so many games, from this one on, to those on their text, which keep one of
/// each kind.
pub(super) fn tally(summary: &mut Vec<Remark>, game: usize, count: usize, new: &Remark) {
    for known in summary.iter_mut() {
        if let Remark::InGames { others, remark, .. } = known
            && discriminant(remark.as_ref()) == discriminant(new)
        {
            *others += count;
            return;
        }
    }
    summary.push(Remark::InGames { first: game, others: count - 1, remark: Box::new(new.clone()) });
}
