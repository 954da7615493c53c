//! The library's tab: what the games of a file played in the position on the board.

use std::path::PathBuf;
use std::sync::Arc;

use draughts::Position;
use draughts_study::explorer::Continuation;
use messages::text;

use super::action::AnalysisAction;
use crate::damas::action::Action;
use crate::damas::blocks::{Block, Tone};
use crate::damas::context::Context;
use crate::damas::files::game_list::GameList;
use crate::shell::{JobSlot, Report};

/// What a library has answered about a position.
struct Answer {
    library: Arc<GameList>,
    position: Position,
    moves: Vec<Continuation>,
}

/// The state of the tab.
#[derive(Default)]
pub struct LibraryTab {
    answer: Option<Answer>,
    /// The reading of the file that an earlier run had as its library.
    reading: JobSlot<Option<GameList>>,
    has_tried_reading: bool,
}

impl LibraryTab {
    /// Asks the library about a position. It looks through every game, so it is asked only once.
    pub fn consult(&mut self, position: Position, context: &mut Context) {
        let Some(library) = &context.library else { return self.read_remembered(context) };
        let is_current =
            |answer: &Answer| Arc::ptr_eq(&answer.library, library) && answer.position == position;
        if !self.answer.as_ref().is_some_and(is_current) {
            let moves = library.continuations(&position);
            self.answer = Some(Answer { library: Arc::clone(library), position, moves });
        }
    }

    /// If the file can no longer be read, the tab offers to open one, as it does at first.
    fn read_remembered(&mut self, context: &mut Context) {
        let Some(path) = context.preferences.library.as_deref().map(PathBuf::from) else { return };
        if !std::mem::replace(&mut self.has_tried_reading, true) {
            context.run(self.reading.start(move |monitor| GameList::read(path, monitor).ok()?));
        }
    }

    /// Takes the result of its job.
    pub fn receive(&mut self, report: &Report, context: &mut Context) {
        if let Some(games) = self.reading.finish(report).flatten() {
            context.library.get_or_insert(Arc::new(games));
        }
    }

    /// What it shows.
    pub fn blocks(&self) -> Vec<Block> {
        let other = Action::Analysis(AnalysisAction::OtherLibrary);
        let Some(Answer { library, moves, .. }) = &self.answer else {
            if self.reading.is_running() {
                return vec![Block::Caption(text!("library-reading"))];
            }
            return vec![
                Block::Card(Tone::Plain, text!("library"), text!("library-empty")),
                Block::Suggestion(text!("library-open"), other),
            ];
        };
        let games: u32 = moves.iter().map(Continuation::games).sum();
        let list = (text!("library-games"), Action::Analysis(AnalysisAction::ListGames));
        let search = (text!("library-search"), Action::Analysis(AnalysisAction::SearchGames));
        let buttons = (games > 0).then_some(list).into_iter();
        vec![
            Block::Caption(text!("library-here", games = games, file = library.name())),
            Block::Continuations(moves.clone()),
            Block::Buttons(buttons.chain([search, (text!("library-other"), other)]).collect()),
        ]
    }
}
