//! The study tools. Each takes over the board and the panel beside it, and the game in progress
//! waits behind it with its clock stopped.

mod analysis;
mod blocks;
mod course;
mod editor;
mod exercise;
mod lessons;
mod notation;
mod retry;
mod reviewing;

use draughts::pdn::Record;
use draughts::{Position, Side, Square};
use draughts_play::Extras;
use draughts_study::game_from;
use draughts_study::tree::Place;
use messages::{Text, text};

pub use blocks::{Block, Request, Tab, Tone};
pub(super) use course::{Course, Progress};
pub use notation::{NotationPage, Token, TokenKind};
pub(super) use retry::Retried;

use super::dialog::Next;
use super::job::{Finding, Task};
use super::table::{Backing, Table};
use super::{BoardView, Command, Damas, Dialog, Tools, dam, words};
use analysis::Analysis;
use editor::Editor;
use exercise::Exercise;

/// The tool in use.
#[derive(Clone, Debug)]
pub enum Study {
    Analysis(Box<Analysis>),
    Editor(Editor),
    Exercise(Box<Exercise>),
}

impl Study {
    /// The game that it shows, if it shows one.
    pub(super) fn record(&self) -> Option<Record> {
        match self {
            Self::Analysis(analysis) => Some(analysis.tree.record().clone()),
            Self::Editor(_) => None,
            Self::Exercise(exercise) => Some(Record::new(&exercise.game)),
        }
    }

    /// The position on the board, or why it is not one.
    pub(super) fn position(&self) -> Result<Position, Text> {
        match self {
            Self::Analysis(analysis) => Ok(analysis.tree.position()),
            Self::Editor(editor) => editor.position(),
            Self::Exercise(exercise) => Ok(exercise.game.position()),
        }
    }

    pub(super) fn board(&self) -> BoardView {
        match self {
            Self::Analysis(analysis) => analysis.board(),
            Self::Editor(editor) => editor.board(),
            Self::Exercise(exercise) => exercise.board(),
        }
    }

    pub(super) fn tools(&self) -> Tools {
        match self {
            Self::Analysis(_) => Tools::Analysis,
            Self::Editor(_) => Tools::Editor,
            Self::Exercise(_) => Tools::Exercise,
        }
    }

    /// What the status bar calls it.
    pub(super) fn status(&self) -> Text {
        match self.position() {
            Ok(position) if !position.can_move() => {
                text!("score-over", side = phrases::side_selector(position.turn().opponent()))
            }
            Ok(position) => text!("status-to-move", side = phrases::side_selector(position.turn())),
            Err(_) => text!("edit"),
        }
    }

    /// Whose game is being analysed, if it says.
    pub(super) fn players(&self) -> Option<Text> {
        let Self::Analysis(analysis) = self else { return None };
        let record = analysis.tree.record();
        let [black, white] = [Side::Black, Side::White].map(|side| record.tags().player(side));
        black.or(white)?;
        let players = text!("pairing", black = black.unwrap_or("?"), white = white.unwrap_or("?"));
        Some(text!("analysed-game", players = players, result = words::result(record.outcome())))
    }

    /// What the computer should be working on.
    pub(super) fn task(&self) -> Option<Task> {
        match self {
            Self::Analysis(analysis) => analysis.task(),
            Self::Editor(_) => None,
            Self::Exercise(exercise) => exercise.task(),
        }
    }

    /// Whether it takes a command, for those that a tool treats in its own way.
    pub(super) fn allows(&self, command: Command) -> Option<bool> {
        use Command::*;
        Some(match (command, self) {
            (Leave, _) | (Save, Self::Analysis(_)) => true,
            (Save | Finish | Numbers | Resign | OfferDraw | MoveNow, _) => false,
            (Undo | Previous | First, Self::Analysis(analysis)) => {
                *analysis.tree.place() != Place::default()
            }
            (Redo | Next | Last, Self::Analysis(analysis)) => {
                analysis.tree.place().cursor < analysis.tree.line().steps.len()
            }
            (Review, Self::Analysis(analysis)) => analysis.tree.record().plies() > 0,
            (Comment | Export | CopyGame, Self::Analysis(_)) | (CopyGame, Self::Exercise(_)) => {
                true
            }
            (Hint, Self::Exercise(exercise)) => exercise.awaits_learner(),
            (Previous, Self::Exercise(exercise)) => exercise.neighbour(-1).is_some(),
            (Next, Self::Exercise(exercise)) => exercise.neighbour(1).is_some(),
            (Analyse, Self::Editor(editor)) => editor.position().is_ok(),
            (
                Undo | Redo | First | Previous | Next | Last | Comment | Export | CopyGame | Hint
                | Review,
                _,
            ) => false,
            _ => return None,
        })
    }
}

impl Damas {
    /// Opens a tool in place of any other, asking first if that would lose something.
    pub(super) fn take_up(&mut self, study: Study) {
        self.leave_for(Next::Study(Some(study)));
    }

    /// Changes the tool, or with `None` goes back to the game. Notes on that game go with it.
    pub(super) fn set_study(&mut self, study: Option<Study>) {
        self.keep_notes();
        if let Some(table) = &mut self.table {
            table.helped |= matches!(study, Some(Study::Analysis(_))) && !table.has_ended;
        }
        (self.job, self.reviewing, self.flipped) = (None, None, false);
        self.notices.clear();
        self.study = study;
        self.analysis_moved();
    }

    /// Gives the game behind the analysis board the notes and the review that were made of it.
    pub(super) fn keep_notes(&mut self) {
        let Some(Study::Analysis(analysis)) = &self.study else { return };
        let Some(table) = self.table.as_mut().filter(|_| analysis.is_of_table) else { return };
        let annotated = analysis.tree.record();
        // Compared as the table would write them, since the analysis settles a pending huff.
        let before = dam::record(table);
        table.source = annotated.clone();
        if dam::record(table).line() != before.line() {
            table.backing = Backing::Unsaved;
            self.keep_finished_notes();
        }
    }

    /// Whether leaving the tool, for another or for good, would lose the person's own notes.
    pub(super) fn has_unsaved_study(&self, is_for_good: bool) -> bool {
        let Some(Study::Analysis(analysis)) = &self.study else { return false };
        let keeps_notes = |table: &Table| {
            let goes_on = !is_for_good && table.is_in_progress() && !table.has_ended;
            goes_on || table.archive.is_some()
        };
        let are_kept = analysis.is_of_table && self.table.as_ref().is_some_and(keeps_notes);
        analysis.is_changed && !are_kept
    }

    /// Asks about a new game from the tool's position, in which its players keep their colours.
    fn play_from(&mut self, position: Position) {
        let mut setup = self.preferences.setup.clone();
        if let Some(Study::Analysis(analysis)) = &self.study {
            let record = analysis.tree.record();
            let players = dam::players(record, &Extras::read(record).unwrap_or_default());
            setup.seat(players, position.turn());
        }
        self.leave_for(Next::NewGame(setup, position));
    }

    /// Opens a game on the analysis board.
    pub(super) fn analyse(&mut self, record: Record) {
        self.take_up(Study::Analysis(Box::new(Analysis::of(record, Tab::Lines))));
    }

    /// Opens a game of the library, with what the others played beside it.
    pub(super) fn browse(&mut self, record: Record) {
        self.take_up(Study::Analysis(Box::new(Analysis::of(record, Tab::Library))));
    }

    /// Opens whatever is on the board on the analysis board, at one of its tabs.
    pub(super) fn analyse_board(&mut self, tab: Tab) {
        let bottom = self.view().board.bottom;
        let analysis = match (&self.study, &self.table) {
            (Some(Study::Analysis(_)), _) => None,
            (None, Some(table)) => {
                Some(Analysis::of(dam::record(table), tab).of_table(table.game.cursor()))
            }
            (Some(Study::Exercise(exercise)), _) => {
                Some(Analysis::of(Record::new(&exercise.game), tab).at(usize::MAX))
            }
            _ => self
                .position()
                .ok()
                .map(|position| Analysis::of(Record::new(&game_from(position)), tab)),
        };
        if let Some(analysis) = analysis {
            self.set_study(Some(Study::Analysis(Box::new(analysis.seen_from(bottom)))));
        }
        self.request(Request::Tab(tab));
        if tab == Tab::Review {
            self.request(Request::Review);
        }
    }

    pub(super) fn edit_board(&mut self) {
        if let Ok(position) = self.position() {
            self.take_up(Study::Editor(Editor::new(&position, self.view().board.bottom)));
        }
    }

    /// Carries out a command that moves through the tool's game or its exercises.
    pub(super) fn step_through(&mut self, command: Command) {
        let steps = if matches!(command, Command::Undo | Command::Previous) { -1 } else { 1 };
        match (&self.study, command) {
            (Some(Study::Exercise(exercise)), _) => exercise
                .neighbour(steps)
                .into_iter()
                .for_each(|index| self.request(Request::Exercise(index))),
            (_, Command::First) => self.request(Request::Visit(Place::default())),
            (_, Command::Last) => self.walk(|tree| tree.advance(isize::MAX)),
            _ => self.walk(|tree| tree.advance(steps)),
        }
    }

    /// A press, or the end of a drag, on the tool's board.
    pub(super) fn study_press(&mut self, square: Option<Square>, dragged: bool) {
        match (&mut self.study, square) {
            (_, None) => self.tell(text!("dark-squares-only")),
            (Some(Study::Editor(editor)), Some(square)) => editor.press(square),
            (Some(Study::Analysis(_)), Some(square)) => self.analysis_press(square, dragged),
            (_, Some(square)) => self.exercise_press(square, dragged),
        }
    }

    /// A button or a choice of the tool's panel.
    pub(super) fn request(&mut self, request: Request) {
        match (request, &mut self.study) {
            (Request::Command(command), _) => self.command(command),
            (Request::PlayFromHere, Some(study)) => match study.position() {
                Ok(position) => self.play_from(position),
                Err(why) => self.tell(why),
            },
            (request, Some(Study::Editor(editor))) => editor.request(&request),
            (request, Some(Study::Analysis(_))) => self.analysis_request(request),
            (request, _) => self.exercise_request(&request),
        }
    }

    pub(super) fn study_finding(&mut self, finding: Finding) {
        match self.study {
            Some(Study::Analysis(_)) => self.analysis_finding(finding),
            _ => self.exercise_finding(finding),
        }
    }

    pub(super) fn ask_for_comment(&mut self) {
        if let Some(Study::Analysis(analysis)) = &self.study {
            self.show(Dialog::Comment(analysis.tree.comment()));
        }
    }

    /// What the panel beside the board holds.
    pub(super) fn blocks(&self) -> Option<Vec<Block>> {
        Some(match self.study.as_ref()? {
            Study::Analysis(analysis) => {
                analysis.blocks(self.reviewing.as_ref(), self.library.as_deref())
            }
            Study::Editor(editor) => editor.blocks(),
            Study::Exercise(exercise) => exercise.blocks(&self.progress),
        })
    }
}
