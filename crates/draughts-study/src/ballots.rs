//! The three-move openings that leave the game about even. `lab ballots` makes the list.

use draughts::{Game, Position};

/// An opening on each line.
pub const BALLOTS: &str = include_str!("../data/ballots.txt");

/// Plays the opening that a seed draws, in a game that has not begun.
pub fn play_one(game: &mut Game, seed: u64) {
    let drawn = seed
        .checked_rem(BALLOTS.lines().count() as u64)
        .and_then(|index| BALLOTS.lines().nth(index as usize));
    for chosen in
        drawn.and_then(|moves| crate::read_moves(Position::START, moves)).unwrap_or_default()
    {
        game.play(chosen).ok();
    }
}
