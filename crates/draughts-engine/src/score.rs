//! The scale of scores: hundredths of a man, for the side to move.

/// The score of having won. A win in `n` plies is worth `WIN - n`.
pub(crate) const WIN: i32 = 30_000;

/// Worse and better than any score.
pub(crate) const INFINITY: i32 = WIN + 1;

/// No line is followed further than this.
pub(crate) const MOST_PLIES: usize = 128;

/// Whether a score is a forced win or loss rather than an estimate.
pub(crate) const fn is_decided(score: i32) -> bool {
    score.abs() >= WIN - 2 * MOST_PLIES as i32
}

/// A forced result as seen from `plies` further along the line.
pub(crate) const fn moved_on(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
