//! Where a piece can go from the squares that it has touched so far.

use draughts::{Game, Move, Square, Squares};

/// A whole move that a person has made.
#[derive(Clone, Copy, Debug)]
pub struct Picked {
    pub chosen: Move,
    /// How many of its hops the board has shown already.
    pub hops_shown: usize,
}

/// The moves that begin with a path. An empty path begins none.
pub fn moves_along(game: &Game, path: &[Square]) -> Vec<Move> {
    let begins_so = |candidate: &Move| candidate.path().take(path.len()).eq(path.iter().copied());
    let mut moves = game.allowed_moves();
    moves.retain(|candidate| !path.is_empty() && begins_so(candidate));
    moves
}

/// Where the piece at the end of a path can land next.
pub fn targets(game: &Game, path: &[Square]) -> Squares {
    moves_along(game, path).iter().filter_map(|next| next.path().nth(path.len())).collect()
}
