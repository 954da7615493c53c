//! Damas Inglesas.
//!
//! [`Damas`] is the screen. One activity at a time has the board: `idle`, `play`, `analysis`,
//! `editor` or `exercise`. Each is a folder with its own state, actions and view, and `switch` goes
//! from one to another. What they share is in `context`. A game may be joined to another computer
//! by what `remote` has.

mod action;
mod activity;
mod analysis;
mod blocks;
mod board;
mod command;
mod context;
mod destination;
mod dialog;
mod editor;
mod endgames;
mod event;
mod exercise;
mod files;
pub mod help;
mod history;
mod idle;
mod leaving;
mod play;
mod prompt;
mod remote;
mod reply;
mod screen;
mod seated;
mod stored;
mod switch;
mod view;
pub mod words;
mod worksheet;

pub use action::Action;
pub use analysis::action::{AnalysisAction, Tab};
pub use analysis::details::{Details, DetailsForm};
pub use analysis::draft::Draft;
pub use analysis::moments::action::MomentAction;
pub use analysis::notation::{NotationPage, Token, TokenKind};
pub use analysis::search::LINES;
pub use blocks::{Block, Tone};
pub use board::slide::Slide;
pub use board::view::BoardView;
pub use command::{Command, Tools};
pub use dialog::{Dialog, SaveForm};
pub use draughts_study::search::Filter;
pub use editor::action::EditorAction;
pub use event::{Effect, Event, Occasion};
pub use exercise::action::ExerciseAction;
pub use files::forms::{OpenForm, PickForm, Purpose, Saving};
pub use files::game_list::{GameList, Listing};
pub use history::list::{self as history_words, Deed, HistoryAction, HistoryList};
pub use idle::action::IdleAction;
pub use play::action::PlayAction;
pub use play::move_list::{MoveCell, MoveRow};
pub use prompt::Prompt;
pub use remote::action::{LobbyEvent, RemoteAction};
pub use remote::forms::{InviteForm, JoinForm};
pub use remote::words as link_words;
pub use reply::{Button, Reply, Stress};
pub use screen::{Damas, PRESENTATION_TIME};
pub use stored::preferences::{Mode, Setup};
pub use view::{LinkView, Seat, View};
pub use worksheet::form::{Order, Output, WorksheetForm};
pub use worksheet::sheet::{Diagram, Worksheet};
