//! Everything that the window shows, worked out from the state.

use std::time::Duration;

use draughts::{CaptureRule, Side};
use messages::{Text, text};

use super::activity::Scene;
use super::blocks::Block;
use super::board::view::BoardView;
use super::command::{Command, Tools};
use super::context::Context;
use super::play::move_list::MoveRow;
use super::prompt::Prompt;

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

/// The state of a link to another computer, which is always in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkView {
    /// Whether the other player is there, and so can be spoken to.
    pub is_up: bool,
    /// The state in a few words.
    pub state: Text,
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
    /// Whether a progress bar is on show.
    pub is_busy: bool,
    /// The player at the top and the one at the bottom, if there is a game.
    pub seats: Option<[Seat; 2]>,
    /// The state of the link, if the game is with another computer.
    pub link: Option<LinkView>,
    /// The capture rule, if there is a game.
    pub rule: Option<CaptureRule>,
    /// The name of the game's opening, if it has one.
    pub opening: Option<&'static str>,
    /// The commands that step back and on, where the wheel and the arrow keys may give them.
    pub stepping: Option<[Command; 2]>,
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

impl View {
    /// An activity's scene as the person has asked to see it, with nothing about a game.
    pub(super) fn new(scene: Scene, context: &Context) -> Self {
        let mut board = scene.board;
        board.bottom = context.bottom(board.bottom);
        board.numbers |= context.preferences.numbers;
        let notices = match context.notices.all() {
            [] => Vec::from_iter(scene.caption),
            notices => notices.to_vec(),
        };
        Self {
            presenting: false,
            last_move: scene.last_move.or_else(|| last_squares(&board)),
            board,
            tools: scene.tools,
            study: scene.blocks,
            building: None,
            is_busy: false,
            seats: None,
            link: None,
            rule: None,
            opening: None,
            stepping: scene.stepping,
            elapsed: Duration::ZERO,
            next_tick: None,
            moves: Vec::new(),
            prompt: scene.prompt,
            turn: scene.status,
            notices,
        }
    }
}

/// The squares of the last move in words, if there was one.
fn last_squares(board: &BoardView) -> Option<Text> {
    let squares: Vec<_> = board.last_move.iter().map(|square| square.to_string()).collect();
    (!squares.is_empty()).then(|| text!("said-last-squares", squares = squares.join(", ")))
}
