//! Which moves are worth a search, once the endgame tables have had their say.

use draughts::{Move, Position};

use crate::Endgames;
use crate::root::RootMove;
use crate::score;

/// What it is worth to leave the opponent nothing but losing moves, in a drawn ending.
const TRAP: i32 = 60;

/// The moves to choose from in a position that the tables know.
pub(crate) struct Choices {
    /// Those that keep the result.
    pub moves: Vec<RootMove>,
    /// The position's score by the tables.
    pub score: i32,
}

/// Keeps the best moves by the tables. In a draw, those that leave the opponent more ways to go
/// wrong get a bonus.
pub(crate) fn by_tables(endgames: &Endgames, position: &Position) -> Option<Choices> {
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
    Some(Choices { moves: moves.collect(), score })
}

/// Carries a line on to the end of the game, where the tables know the way.
pub(crate) fn finish_line(endgames: &Endgames, start: &Position, line: &mut Vec<Move>) {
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
