//! Everything that the window shows, worked out from the state.

use std::time::Duration;

use draughts::{CaptureRule, Position, Side};
use messages::{Text, text};

use super::table::{Player, Table};
use super::{BoardView, Damas, MoveRow, Prompt, move_list, words};

/// A player as shown beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Their colour.
    pub side: Side,
    /// Their name.
    pub name: Text,
    /// Their colour in words, with the computer's level.
    pub detail: Text,
    /// How many pieces they have captured.
    pub captured: u32,
    /// Whether the game waits for them.
    pub active: bool,
}

/// What the window shows behind any dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Whether the presentation covers it all.
    pub presenting: bool,
    /// The board.
    pub board: BoardView,
    /// The player at the top and the one at the bottom, if there is a game.
    pub seats: Option<[Seat; 2]>,
    /// The capture rule, if there is a game.
    pub rule: Option<CaptureRule>,
    /// The time that the game has taken.
    pub elapsed: Duration,
    /// How long until the clock shows another second, if it is running.
    pub next_tick: Option<Duration>,
    /// The list of moves.
    pub moves: Vec<MoveRow>,
    /// What the game waits for, when it is not a move.
    pub prompt: Option<Prompt>,
    /// The status bar's account of whose turn it is.
    pub turn: Text,
    /// The status bar's messages, such as why a move was refused.
    pub notices: Vec<Text>,
}

impl Table {
    fn seat_of(&self, side: Side) -> Seat {
        let detail = match self.player(side) {
            Player::Person(_) => words::side(side),
            Player::Computer(level) => {
                text!(
                    "side-at-level",
                    side = words::side(side),
                    level = words::level(level.number())
                )
            }
        };
        let active = self.turn() == side && self.game.outcome().is_none();
        Seat {
            side,
            name: self.full_name(side),
            detail,
            captured: self.game.captured_by(side),
            active,
        }
    }

    fn status(&self) -> Text {
        let name = self.name(self.turn());
        match self.game.outcome() {
            Some(outcome) => words::ending(outcome, |side| self.name(side)).0,
            None if self.replaying => text!("status-replay"),
            None if !self.awaits_move() => text!("status-decides", name = name),
            None if self.is_computers_turn() && self.can_redo() => text!("waiting-title"),
            None if self.is_computers_turn() => text!("status-thinking"),
            None => text!("status-turn", name = name, side = format!("{:?}", self.turn())),
        }
    }
}

impl Damas {
    /// What to show now.
    pub fn view(&self) -> View {
        let table = self.table.as_ref();
        let computer = table.and_then(Table::computer);
        let nearest = computer.map_or(Side::Black, |(side, _)| side.opponent());
        let bottom = if self.flipped { nearest.opponent() } else { nearest };
        let board = table.map_or_else(|| BoardView::of(&Position::START), BoardView::of_table);
        View {
            presenting: self.presenting,
            board: BoardView { bottom, numbers: self.preferences.numbers, ..board },
            seats: table.map(|table| [bottom.opponent(), bottom].map(|side| table.seat_of(side))),
            rule: table.map(|table| table.game.rule()),
            elapsed: table.map(|table| table.clock.elapsed()).unwrap_or_default(),
            next_tick: table.and_then(|table| table.clock.next_second()),
            moves: table.map(|table| move_list::rows(&table.game)).unwrap_or_default(),
            prompt: self.prompt(),
            turn: table.map_or_else(|| text!("status-no-game"), Table::status),
            notices: self.notices.clone(),
        }
    }
}
