//! Studying English draughts: review, variations, puzzles, ballots and an index of games.
//!
//! Internal to Recreo; its items may change in any release.

pub mod analyst;
pub mod ballots;
pub mod collection;
pub mod exercise;
pub mod explorer;
mod forcing;
pub mod handicap;
pub mod lessons;
pub mod material;
pub mod openings;
pub mod practice;
pub mod problem;
pub mod puzzles;
pub mod review;
pub mod score;
pub mod search;
pub mod tables;
pub mod theme;
pub mod tree;

use draughts::{CaptureRule, Game, Move, Position};

/// A game with no moves yet, and capture compulsory.
pub fn game_from(position: Position) -> Game {
    Game::new(position, CaptureRule::Compulsory)
}

/// Moves with a separator between them.
pub fn written(line: &[Move], separator: &str) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(separator)
}

/// The moves of a text, each written with every landing square, if they follow one another legally.
pub fn read_moves(mut position: Position, text: &str) -> Option<Vec<Move>> {
    let read = |written: &str| {
        let found =
            position.legal_moves().into_iter().find(|legal| legal.to_string() == written)?;
        position = position.after(found);
        Some(found)
    };
    text.split_whitespace().map(read).collect()
}
