//! A hint: first the piece, and then the move.

use draughts::{Game, Move};
use draughts_engine::{Engine, Level, Search};
use draughts_study::tables;
use messages::text;

use super::view::BoardView;
use crate::damas::context::Context;
use crate::damas::endgames::cache::EndgameCache;
use crate::shell::Monitor;

/// The nodes behind a hint.
const NODES: u64 = 1_000_000;

/// How much of a move has been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Asked {
    #[default]
    Nothing,
    Piece,
    Move,
}

/// The help asked for in one position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hint {
    asked: Asked,
    /// The move, once it is known.
    advice: Option<Move>,
}

/// Searches for the move to advise.
pub(in crate::damas) fn find(
    game: &Game,
    endgames: &EndgameCache,
    monitor: &Monitor,
) -> Option<Move> {
    let mut engine = Engine::new(endgames.tables_for(&game.position(), monitor));
    // The largest tables hold no distances, so only the hardest level is sure to finish a win.
    let is_an_ending = game.position().piece_count() == tables::UNASKED_PIECES;
    let search =
        if is_an_ending { Search::at_level(Level::HARDEST) } else { Search::for_nodes(NODES) };
    engine.best_move(search, game, &monitor.stop).map(|found| found.best)
}

impl Hint {
    /// A hint that needs no search if there is advice, and that may be shown whole from the start.
    pub fn known(advice: Option<Move>, is_shown: bool) -> Self {
        Self { asked: if is_shown { Asked::Move } else { Asked::Nothing }, advice }
    }

    /// Asks for more of the move, and says what is known.
    pub fn ask(&mut self, context: &mut Context) {
        self.asked = if self.asked == Asked::Nothing { Asked::Piece } else { Asked::Move };
        self.tell(context);
    }

    /// Takes the move that was awaited, and says as much of it as was asked for.
    pub fn receive(&mut self, advice: Move, context: &mut Context) {
        self.advice = Some(advice);
        self.tell(context);
    }

    /// Whether the move is still to be found.
    pub fn is_awaited(&self) -> bool {
        self.asked != Asked::Nothing && self.advice.is_none()
    }

    /// Marks a board with as much as has been asked for.
    pub fn mark(&self, board: &mut BoardView) {
        let Some(advice) = self.advice else { return };
        match self.asked {
            Asked::Nothing => {}
            Asked::Piece => board.hinted = Some(advice.from()),
            Asked::Move => board.advice = advice.path().collect(),
        }
    }

    fn tell(&self, context: &mut Context) {
        context.notices.tell(match self.advice {
            None => text!("hint-searching"),
            Some(_) if self.asked == Asked::Piece => text!("hint-piece"),
            Some(_) => text!("hint-move"),
        });
    }
}
