//! How the top levels play a decided ending of five pieces, whose tables give no distances.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use draughts::{Game, Move, Position};

use crate::Endgames;
use crate::endgames::Slice;
use crate::score::{self, WIN};

/// A win of the whole game within this many plies is taken, whatever would make progress sooner.
const OUTRIGHT_PLIES: u32 = 5;

/// A loser who can put progress off for this many plies does so. Otherwise a search defends better,
/// since it also weighs what comes after.
const LONG_RESISTANCE: i32 = 12;

/// Keeps the slice of the last position, which serves until a man moves or a piece is taken.
#[derive(Default)]
pub(crate) struct Finisher {
    slice: Option<Slice>,
}

impl Finisher {
    /// The moves that win fastest or resist longest, if tables of so many pieces can tell.
    pub fn best_moves(
        &mut self,
        game: &Game,
        endgames: &Endgames,
        table_pieces: u32,
        stop: &AtomicBool,
    ) -> Option<Vec<Move>> {
        let position = game.position();
        if !Slice::can_be_solved(&position, table_pieces) || endgames.score(&position) == Some(0) {
            return None;
        }
        let mut moves = position.legal_moves();
        if let Some(winning) = quickest_outright_win(&position, &moves) {
            return Some(vec![winning]);
        }
        if !self.slice.as_ref().is_some_and(|slice| slice.contains(&position)) {
            self.slice = Slice::solve(&position, endgames, &|_| !stop.load(Relaxed));
        }
        let slice = self.slice.as_ref()?;
        let score_of = |chosen: &Move| slice.score_of_move(&position, *chosen, endgames);
        let best = moves.iter().map(score_of).max()?;
        let is_clear = score::is_decided(best) && best >= LONG_RESISTANCE - WIN;
        moves.retain(|chosen| score_of(chosen) == best);
        is_clear.then_some(moves)
    }
}

fn quickest_outright_win(position: &Position, moves: &[Move]) -> Option<Move> {
    (0..OUTRIGHT_PLIES).step_by(2).find_map(|plies| {
        moves.iter().copied().find(|&chosen| loses_within(&position.after(chosen), plies))
    })
}

/// Whether the side to move is left with no move within so many plies, whatever it does.
fn loses_within(position: &Position, plies: u32) -> bool {
    let is_answered = |chosen: Move| {
        let after = position.after(chosen);
        after.legal_moves().into_iter().any(|reply| loses_within(&after.after(reply), plies - 2))
    };
    !position.can_move() || plies >= 2 && position.legal_moves().into_iter().all(is_answered)
}
