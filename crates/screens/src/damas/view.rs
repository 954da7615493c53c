//! Everything that the window shows, worked out from the state.

use std::time::Duration;

use draughts::{CaptureRule, Position, Side};
use messages::{Text, text};

use super::study::Study;
use super::table::{Player, Table};
use super::{Block, BoardView, Damas, MoveRow, Prompt, Tools, move_list, words};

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
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Whether the presentation covers it all.
    pub presenting: bool,
    /// The board.
    pub board: BoardView,
    /// The toolbar.
    pub tools: Tools,
    /// What a study tool shows in place of the game's panel.
    pub study: Option<Vec<Block>>,
    /// The share of the endgame tables that is built, while they are being built.
    pub building: Option<f64>,
    /// Whether a progress bar is on show, which needs ticks to move.
    pub is_busy: bool,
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
    /// The last move in words, for a screen reader.
    pub last_move: Option<Text>,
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

    fn last_move(&self) -> Option<Text> {
        let steps = self.game.steps()[..self.game.cursor()].iter().zip(self.game.positions());
        let (played, before) =
            steps.filter_map(|(step, before)| Some((step.played()?, before))).last()?;
        Some(text!(
            "said-move",
            name = self.name(before.turn()),
            from = played.from().number(),
            to = played.to().number(),
            taken = played.captured().len()
        ))
    }

    fn status(&self) -> Text {
        let name = self.name(self.turn());
        match self.game.outcome() {
            Some(outcome) => words::ending(outcome, |side| self.name(side)).0,
            None if self.is_replaying() => text!("status-replay"),
            None if !self.awaits_move() => text!("status-decides", name = name),
            None if self.is_computers_turn() && self.can_redo() => text!("waiting-title"),
            None if self.is_computers_turn() => text!("status-thinking"),
            None => text!("status-turn", name = name, side = phrases::side_selector(self.turn())),
        }
    }
}

impl Damas {
    /// What to show now.
    pub fn view(&self) -> View {
        let table = self.table.as_ref();
        let on_show = table.or(self.keeper.offered());
        let (study, computer) = (self.study.as_ref(), on_show.and_then(Table::computer));
        let board = study.map(Study::board).unwrap_or_else(|| BoardView {
            bottom: computer.map_or(Side::Black, |(side, _)| side.opponent()),
            ..on_show.map_or_else(|| BoardView::of(&Position::START), BoardView::of_table)
        });
        let squares: Vec<_> = board.last_move.iter().map(|square| square.to_string()).collect();
        let board_move =
            (!squares.is_empty()).then(|| text!("said-last-squares", squares = squares.join(", ")));
        let bottom = if self.flipped { board.bottom.opponent() } else { board.bottom };
        View {
            presenting: self.presenting,
            // The study tools speak of squares by their numbers.
            board: BoardView {
                bottom,
                numbers: self.preferences.numbers || study.is_some(),
                ..board
            },
            tools: study.map_or(Tools::Game, Study::tools),
            study: self.blocks(),
            building: self.building.as_ref().map(|job| job.progress()),
            is_busy: self.building.is_some() || self.reviewing.is_some(),
            seats: table.map(|table| [bottom.opponent(), bottom].map(|side| table.seat_of(side))),
            rule: table.map(|table| table.game.rule()),
            elapsed: table.map(|table| table.clock.elapsed()).unwrap_or_default(),
            next_tick: table.and_then(|table| table.clock.next_second()),
            moves: table.map(|table| move_list::rows(&table.game)).unwrap_or_default(),
            prompt: self.prompt(),
            last_move: table.filter(|_| study.is_none()).and_then(Table::last_move).or(board_move),
            turn: study
                .map(Study::status)
                .or(table.map(Table::status))
                .or(on_show.map(|_| text!("unfinished-title", count = self.keeper.waiting().len())))
                .unwrap_or_else(|| text!("status-no-game")),
            notices: match study.and_then(Study::players) {
                Some(players) if self.notices.is_empty() => vec![players],
                _ => self.notices.clone(),
            },
        }
    }
}
