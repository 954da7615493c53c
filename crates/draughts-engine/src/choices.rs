//! Which moves are worth a search, once the book and the endgame tables have had their say.

use draughts::{Game, Move, Position};

use crate::root::RootMove;
use crate::{Analysis, Endgames, Search, book, score};

/// What it is worth to leave the opponent nothing but losing moves, in a drawn ending.
const TRAP: i32 = 60;

/// What is settled before the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Settled {
    /// Nothing that the search will not find for itself.
    Nothing,
    /// That any of the moves will do, by the book or by the distances of an ending.
    Moves,
    /// The score, by the tables.
    Draw,
}

/// The moves to choose from.
pub(crate) struct Choices {
    pub moves: Vec<RootMove>,
    pub settled: Settled,
}

impl Choices {
    /// Every legal move.
    pub fn all(position: &Position) -> Self {
        let moves = position.legal_moves().into_iter().map(|legal| RootMove::new(legal, 0));
        Self { moves: moves.collect(), settled: Settled::Nothing }
    }

    /// Moves that are known to be as good as each other, and better than the rest.
    pub fn equal(moves: Vec<Move>) -> Self {
        let moves = moves.into_iter().map(|chosen| RootMove::new(chosen, 0));
        Self { moves: moves.collect(), settled: Settled::Moves }
    }

    /// Only those that can be the best, as far as a search knows the book and the tables.
    pub fn narrowed(search: &Search, game: &Game, endgames: &Endgames) -> Self {
        let position = game.position();
        let book_seed = search.book_seed.filter(|_| game.cursor() < search.ability.book_plies);
        if let Some(chosen) = book_seed.and_then(|seed| book::choose(&position, seed)) {
            return Self::equal(vec![chosen]);
        }
        let is_known = position.piece_count() <= endgames.pieces().min(search.ability.table_pieces);
        let known = if is_known { by_tables(endgames, &position) } else { None };
        known.unwrap_or_else(|| Self::all(&position))
    }
}

impl Settled {
    /// What a search found in a position, with what the tables know better.
    pub fn complete(self, mut found: Analysis, start: &Position, endgames: &Endgames) -> Analysis {
        if self == Self::Draw {
            found.score = 0;
        } else if score::is_decided(found.score) {
            finish_line(endgames, start, &mut found.line);
        }
        found
    }
}

/// Keeps the best moves by the tables. In a draw, those that leave the opponent more ways to go
/// wrong get a bonus.
fn by_tables(endgames: &Endgames, position: &Position) -> Option<Choices> {
    let score = endgames.score(position)?;
    let keeps_result = |&chosen: &Move| {
        endgames
            .score(&position.after(chosen))
            .is_some_and(|after| -after.signum() == score.signum())
    };
    let bonus = |chosen| {
        let after = position.after(chosen);
        let replies = after.legal_moves();
        let loses = |reply: &&Move| endgames.score(&after.after(**reply)) > Some(0);
        TRAP * replies.iter().filter(loses).count() as i32 / replies.len().max(1) as i32
    };
    let moves = position.legal_moves().into_iter().filter(keeps_result);
    let moves =
        moves.map(|chosen| RootMove::new(chosen, if score == 0 { bonus(chosen) } else { 0 }));
    let settled = if score == 0 { Settled::Draw } else { Settled::Nothing };
    Some(Choices { moves: moves.collect(), settled })
}

/// Carries a line on to the end of the game, where the tables know the way.
fn finish_line(endgames: &Endgames, start: &Position, line: &mut Vec<Move>) {
    let mut position = line.iter().fold(*start, |position, &chosen| position.after(chosen));
    while let Some(score) = endgames.score(&position).filter(|&score| score::is_decided(score)) {
        let is_best = |&chosen: &Move| {
            endgames.score(&position.after(chosen)).map(score::before_move) == Some(score)
        };
        let Some(best) = position.legal_moves().into_iter().find(is_best) else { break };
        line.push(best);
        position = position.after(best);
    }
}
