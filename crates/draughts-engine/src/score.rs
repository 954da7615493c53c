//! The scale of scores: hundredths of a man, for the side to move.

/// The score of having won. A win in `n` plies is worth `WIN - n`.
pub(crate) const WIN: i32 = 30_000;

/// About what a win is worth when the tables give it without a distance.
pub(crate) const TABLE_WIN: i32 = 6_000;

/// No estimate goes beyond this.
pub(crate) const MOST_ESTIMATE: i32 = 2_500;

/// Worse and better than any score.
pub(crate) const INFINITY: i32 = WIN + 1;

/// No line is followed further than this.
pub(crate) const MOST_PLIES: usize = 128;

/// Whether a score counts the plies to the end of the game.
pub(crate) const fn is_decided(score: i32) -> bool {
    score.abs() > 2 * TABLE_WIN
}

/// A forced result as seen from `plies` further along the line.
pub(crate) const fn moved_on(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}

/// What a move is worth to its player, given what the position after it is worth to the other.
pub(crate) const fn before_move(score: i32) -> i32 {
    -moved_on(score, -1)
}
