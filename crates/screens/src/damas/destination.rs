//! Where an activity, a command or a dialog can lead.

use draughts::pdn::Record;
use draughts::{Position, Side};
use draughts_play::{Saved, Table};
use players::Key;
use players::damas::unfinished::Unfinished;

use super::analysis::action::Tab;
use super::board::route::Picked;
use super::exercise::course::Course;
use super::stored::preferences::Setup;

/// What comes next, once any question about unsaved work has been answered.
#[derive(Clone, Debug)]
pub enum Destination {
    /// A study tool, in front of the game.
    Tool(Tool),
    /// The game behind the study tool.
    BackToGame,
    /// The questions of a game from this position, with these answers offered.
    NewGame(Setup, Position),
    /// A game that an earlier run left.
    Resume(Box<Unfinished>),
    /// A new game with no questions, and the move that began it, if one did.
    Begin(Box<Table>, Option<Picked>),
    /// An invitation to a tournament's game.
    Invite(Box<Table>),
    /// A game to replay, and its key if it is among the finished games.
    Open(Box<Saved>, Option<Key>),
    /// The review of a finished game, with that game behind it.
    Review(Box<Saved>, Key),
    /// Another try from before a mistake of the review on the board.
    Retry(Box<Table>),
    /// The review that the game on the board is another try of.
    BackToReview,
    /// The board with no game.
    Finish,
    /// The closing of the window.
    Quit,
}

impl Destination {
    /// Whether the game on the board stays, behind a study tool or in front again.
    pub fn keeps_the_game(&self) -> bool {
        matches!(self, Self::Tool(_) | Self::BackToGame)
    }
}

/// A study tool, and what to open in it.
#[derive(Clone, Debug)]
pub enum Tool {
    /// The analysis board.
    Analysis(Box<Subject>),
    /// The editor, with a position and the side nearest the viewer.
    Editor(Position, Side),
    /// The exercise at a place in a course.
    Exercise(Course, usize),
}

/// What the analysis board opens with.
#[derive(Clone, Debug)]
pub struct Subject {
    /// The game.
    pub record: Record,
    /// The tab. That of the moments also starts the review.
    pub tab: Tab,
    /// How many of the game's steps are on the board.
    pub cursor: usize,
    /// The side nearest the viewer.
    pub bottom: Side,
    /// Whether it is the game that waits behind the analysis board.
    pub is_the_game_behind: bool,
}

impl Subject {
    /// A game of its own, at its start and seen from Black's side.
    pub fn new(record: Record, tab: Tab) -> Self {
        Self { record, tab, cursor: 0, bottom: Side::Black, is_the_game_behind: false }
    }

    /// A position with no moves, seen from a side.
    pub fn of_position(position: Position, bottom: Side) -> Self {
        Self { bottom, ..Self::new(Record::new(&draughts_study::game_from(position)), Tab::Lines) }
    }
}

impl From<Subject> for Destination {
    fn from(subject: Subject) -> Self {
        Self::Tool(Tool::Analysis(Box::new(subject)))
    }
}
