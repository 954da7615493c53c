//! Which moves a collection's games played in a position, and how they ended.
//!
//! The index is only the games' positions one after another, each as half of its key. That takes
//! four bytes a ply and no sorting, and the whole of it can be scanned within a frame.

use draughts::pdn::Record;
use draughts::{Move, Outcome, Position, Side};

/// The positions of many games.
#[derive(Debug, Default)]
pub struct Explorer {
    keys: Vec<u32>,
    games: Vec<IndexedGame>,
}

#[derive(Debug)]
struct IndexedGame {
    /// Where its keys end, and the next game's begin.
    end: usize,
    /// Which of [`Continuation::results`] it counts towards.
    result: usize,
}

/// The half of a position's key that the index holds.
fn short_key(position: &Position) -> u32 {
    position.key() as u32
}

/// A move that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// The move.
    pub played: Move,
    /// How many of its games Black won, were drawn, White won, and have no result.
    pub results: [u32; 4],
}

impl Continuation {
    /// How many games it was played in.
    pub fn games(&self) -> u32 {
        self.results.iter().sum()
    }
}

impl Explorer {
    /// Adds a game's main line.
    pub fn add(&mut self, record: &Record) {
        let mut position = record.start();
        self.keys.push(short_key(&position));
        for (step, _) in record.line().steps.iter().filter(|(step, _)| step.played().is_some()) {
            position = position.after_step(*step);
            self.keys.push(short_key(&position));
        }
        let result = match record.outcome() {
            Some(Outcome::Win(Side::Black, _)) => 0,
            Some(Outcome::Draw(_)) => 1,
            Some(Outcome::Win(Side::White, _)) => 2,
            None => 3,
        };
        self.games.push(IndexedGame { end: self.keys.len(), result });
    }

    /// The moves played in a position, however it was reached, the commonest first. A game that
    /// comes back to the position counts once.
    pub fn continuations(&self, position: &Position) -> Vec<Continuation> {
        let key = short_key(position);
        let moves = position.legal_moves();
        let next_keys: Vec<_> =
            moves.iter().map(|&played| short_key(&position.after(played))).collect();
        let mut continuations: Vec<_> =
            moves.iter().map(|&played| Continuation { played, results: [0; 4] }).collect();
        let mut start = 0;
        for game in &self.games {
            let keys = &self.keys[start..game.end];
            start = game.end;
            // `contains` is vectorised, and rules out most games faster than `windows` would.
            if keys.contains(&key)
                && let Some(pair) = keys.windows(2).find(|pair| pair[0] == key)
                && let Some(index) = next_keys.iter().position(|&next| next == pair[1])
            {
                continuations[index].results[game.result] += 1;
            }
        }
        continuations.retain(|continuation| continuation.games() > 0);
        continuations.sort_by_key(|continuation| std::cmp::Reverse(continuation.games()));
        continuations
    }
}
