//! A hint: first the piece, and then the move.

use draughts::Move;
use messages::{Text, text};

use super::{BoardView, Damas};

/// How much help has been asked for in this position, and the move once it is known.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hint {
    pub asked: u8,
    pub advice: Option<Move>,
}

impl Hint {
    pub fn ask(&mut self) {
        self.asked = self.asked.saturating_add(1);
    }

    /// Whether the move is still to be found.
    pub fn is_awaited(&self) -> bool {
        self.asked > 0 && self.advice.is_none()
    }

    /// Marks a board with as much as has been asked for.
    pub fn mark(&self, board: &mut BoardView) {
        match (self.asked, self.advice) {
            (1, Some(advice)) => board.hinted = Some(advice.from()),
            (2.., Some(advice)) => board.advice = advice.path().collect(),
            _ => {}
        }
    }

    /// The same in words.
    pub fn words(&self) -> Option<Text> {
        match (self.asked, self.advice) {
            (0, _) => None,
            (_, None) => Some(text!("hint-searching")),
            (1, Some(advice)) => Some(text!("hint-piece", square = advice.from().number())),
            (_, Some(advice)) => Some(text!("hint-move", advice = advice.to_string())),
        }
    }
}

impl Damas {
    pub(super) fn ask_for_hint(&mut self) {
        if let Some(table) = &mut self.table {
            table.hint.ask();
            table.helped = true;
            self.notices = Vec::from_iter(table.hint.words());
        }
    }

    pub(super) fn receive_hint(&mut self, advice: Option<Move>) {
        if let Some(table) = &mut self.table {
            table.hint = advice.map_or_else(Hint::default, |_| Hint { advice, ..table.hint });
            self.notices = Vec::from_iter(table.hint.words());
        }
    }
}
