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
    /// For each game, where its keys end and its place in [`Continuation::results`].
    games: Vec<(usize, usize)>,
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
        self.keys.push(position.key() as u32);
        for (step, _) in record.line().steps.iter().filter(|(step, _)| step.played().is_some()) {
            position = position.after_step(*step);
            self.keys.push(position.key() as u32);
        }
        let result = match record.outcome() {
            Some(Outcome::Win(Side::Black, _)) => 0,
            Some(Outcome::Draw(_)) => 1,
            Some(Outcome::Win(Side::White, _)) => 2,
            None => 3,
        };
        self.games.push((self.keys.len(), result));
    }

    /// The moves played in a position, however it was reached, the commonest first. A game that
    /// comes back to the position counts once.
    pub fn continuations(&self, position: &Position) -> Vec<Continuation> {
        let moves = position.legal_moves().into_iter();
        let mut found: Vec<_> = moves
            .map(|played| {
                (position.after(played).key() as u32, Continuation { played, results: [0; 4] })
            })
            .collect();
        let (key, mut start) = (position.key() as u32, 0);
        for &(end, result) in &self.games {
            let keys = &self.keys[std::mem::replace(&mut start, end)..end];
            if keys.contains(&key)
                && let Some(pair) = keys.windows(2).find(|pair| pair[0] == key)
                && let Some((_, continuation)) = found.iter_mut().find(|(next, _)| *next == pair[1])
            {
                continuation.results[result] += 1;
            }
        }
        let mut played: Vec<_> =
            found.into_iter().map(|(_, found)| found).filter(|found| found.games() > 0).collect();
        played.sort_by_key(|found| std::cmp::Reverse(found.games()));
        played
    }
}
