//! What the screen asks of whatever has the board.

use std::time::Duration;

use draughts::Position;
use draughts::pdn::Record;
use messages::{Text, text};
use phrases::side_selector;

use super::analysis::action::Tab;
use super::blocks::Block;
use super::board::view::BoardView;
use super::command::{Command, Tools};
use super::context::Context;
use super::destination::{Destination, Subject};
use super::dialog::Dialog;
use super::event::Event;
use super::prompt::Prompt;
use super::reply::Reply;

/// Something to do at the board. It never makes another activity; it gives a [`Destination`].
pub trait Activity {
    /// Whether it takes a command now. It is not asked about those that the screen always takes.
    fn allows(&self, command: Command) -> bool;

    /// Applies an event that the screen has no use for itself.
    fn handle(&mut self, event: Event, context: &mut Context) -> Option<Destination>;

    /// Takes the answer to a dialog that it opened.
    fn reply(&mut self, _: Dialog, _: Reply, _: &mut Context) -> Option<Destination> {
        None
    }

    /// Takes a game or a position from the clipboard. It usually goes to the analysis board.
    fn paste(&mut self, record: Record) -> Option<Destination> {
        Some(Subject::new(record, Tab::Lines).into())
    }

    /// Starts or stops its jobs and its clock, after every event. It is not attended while a dialog
    /// or another activity is in front of it.
    fn settle(&mut self, _is_attended: bool, _: &mut Context) {}

    /// Whether it shows a progress bar, which needs ticks to move.
    fn is_busy(&self) -> bool {
        false
    }

    /// When it next needs a tick, as a time since the window opened.
    fn next_beat(&self) -> Option<Duration> {
        None
    }

    /// What it shows.
    fn scene(&self, context: &Context) -> Scene;

    /// The position on the board, or why the pieces do not make one.
    fn position(&self) -> Result<Position, Text>;

    /// Its game, with every move and note, if it has one.
    fn record(&self) -> Option<Record> {
        None
    }
}

/// An activity's part of the view.
pub struct Scene {
    /// The board, before the person turns it round.
    pub board: BoardView,
    /// The toolbar.
    pub tools: Tools,
    /// The panel of a study tool.
    pub blocks: Option<Vec<Block>>,
    /// What a game waits for, when it is not a move.
    pub prompt: Option<Prompt>,
    /// Whose turn it is, for the status bar.
    pub status: Text,
    /// What the status bar says while there is no notice.
    pub caption: Option<Text>,
    /// The last move in words, where more can be said of it than its squares.
    pub last_move: Option<Text>,
    /// The commands that step back and on, where the wheel and the arrow keys may give them.
    pub stepping: Option<[Command; 2]>,
}

impl Scene {
    /// That of the game's board.
    pub fn of_game(board: BoardView, prompt: Option<Prompt>, status: Text) -> Self {
        let tools = Tools::Game;
        Self {
            board,
            tools,
            blocks: None,
            prompt,
            status,
            caption: None,
            last_move: None,
            stepping: None,
        }
    }

    /// That of a study tool. They all speak of squares by their numbers, so the board shows them.
    pub fn of_tool(tools: Tools, board: BoardView, blocks: Vec<Block>, status: Text) -> Self {
        let board = BoardView { numbers: true, ..board };
        Self { tools, blocks: Some(blocks), ..Self::of_game(board, None, status) }
    }
}

/// Whose turn it is in a study tool, where sides have no names.
pub fn status_of(position: &Position) -> Text {
    if position.can_move() {
        text!("status-to-move", side = side_selector(position.turn()))
    } else {
        text!("score-over", side = side_selector(position.turn().opponent()))
    }
}
