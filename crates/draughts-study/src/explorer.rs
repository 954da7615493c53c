//! Which moves a collection's games played in a position, and how they ended.
//!
//! The index is only the games' positions one after another, each as a short hash. That takes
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
    /// Its place in its collection.
    place: usize,
    /// Where its keys end, and the next game's begin.
    end: usize,
    /// Which of [`Continuation::results`] it counts towards.
    result: usize,
}

/// The hash that the index holds. A position's own key takes ten times as long to work out.
pub(crate) fn short_key(position: &Position) -> u32 {
    let [black, white] = [Side::Black, Side::White].map(|side| position.pieces(side).bits());
    let kings = position.kings(Side::Black).bits() | position.kings(Side::White).bits();
    let mix = |hash: u64, part: u32| {
        (hash.rotate_left(32) ^ u64::from(part)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    ([black, white, kings, position.turn() as u32].into_iter().fold(0, mix) >> 32) as u32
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
    /// Adds the main line of the game at a place.
    pub fn add(&mut self, place: usize, record: &Record) {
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
        self.games.push(IndexedGame { place, end: self.keys.len(), result });
    }

    /// Adds the games of another index, whose places count from this one.
    pub(crate) fn append(&mut self, mut later: Self, first_place: usize) {
        self.games.extend(later.games.into_iter().map(|game| IndexedGame {
            place: first_place + game.place,
            end: self.keys.len() + game.end,
            ..game
        }));
        self.keys.append(&mut later.keys);
    }

    /// The moves played in a position, however it was reached, the commonest first. A game that
    /// comes back to the position counts once.
    pub fn continuations(&self, position: &Position) -> Vec<Continuation> {
        let moves = position.legal_moves().into_iter();
        let mut continuations: Vec<_> =
            moves.map(|played| Continuation { played, results: [0; 4] }).collect();
        for (game, index) in self.visits(position) {
            if let Some(index) = index {
                continuations[index].results[game.result] += 1;
            }
        }
        continuations.retain(|continuation| continuation.games() > 0);
        continuations.sort_by_key(|continuation| std::cmp::Reverse(continuation.games()));
        continuations
    }

    /// The places of the games that [`Self::continuations`] counts.
    pub fn going_on_from(&self, position: &Position) -> Vec<usize> {
        self.visits(position).filter_map(|(game, next)| next.and(Some(game.place))).collect()
    }

    /// The same, with those that end in the position.
    pub fn reaching(&self, position: &Position) -> Vec<usize> {
        self.visits(position).map(|(game, _)| game.place).collect()
    }

    /// Each game that reaches a position, and which of its legal moves follows, unless it ends there.
    fn visits(&self, position: &Position) -> impl Iterator<Item = (&IndexedGame, Option<usize>)> {
        let key = short_key(position);
        let moves = position.legal_moves().into_iter();
        let next_keys: Vec<_> = moves.map(|played| short_key(&position.after(played))).collect();
        let mut start = 0;
        self.games.iter().filter_map(move |game| {
            let keys = &self.keys[std::mem::replace(&mut start, game.end)..game.end];
            // `contains` is vectorised, and rules out most games faster than `position` would.
            let at = keys.contains(&key).then(|| keys.iter().position(|&own| own == key))??;
            match keys.get(at + 1) {
                Some(next) => Some((game, Some(next_keys.iter().position(|own| own == next)?))),
                None => Some((game, None)),
            }
        })
    }
}
