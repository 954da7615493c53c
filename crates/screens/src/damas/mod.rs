//! Damas Inglesas.
//!
//! The window turns input into an [`Event`], hands it to [`Damas::handle`], carries out the
//! [`Effect`]s that come back, and draws the [`View`] and the [`Dialog`]. Time is passed in. Slow
//! work comes out as a [`Job`] for another thread; small files are read and written on the spot.

mod appending;
mod board;
mod clock;
mod collection;
mod command;
mod dam;
mod dialog;
mod draft;
mod endgames;
mod event;
mod exchange;
mod finished;
pub mod help;
mod hint;
mod history;
mod job;
mod move_list;
mod opening;
mod paths;
mod picker;
mod play;
mod preferences;
mod prompt;
mod records;
mod replies;
mod saving;
mod study;
mod table;
mod unfinished;
mod view;
pub mod words;

use std::sync::Arc;
use std::time::Duration;

use messages::Text;
use phrases::ToText;
use store::{Kept, Store};

pub use board::{BoardView, Slide};
pub use collection::{Collection, Filter, Listing};
pub use command::{Command, Menu, Tools};
pub use dialog::{Button, Dialog, OpenForm, Purpose, Reply, SaveForm, Saving, Stress};
pub use draft::Draft;
pub use event::{Effect, Event, Occasion};
pub use job::{Job, LINES, Report};
pub use move_list::{MoveCell, MoveRow};
pub use preferences::{Mode, Setup};
pub use prompt::{Action, Prompt};
pub use records::Winner;
pub use study::{Block, NotationPage, Request, Tab, Token, TokenKind, Tone};
pub use view::{Seat, View};

use dialog::Next;
use endgames::Shelf;
use job::Running;
use preferences::Preferences;
use records::Records;
use study::{Course, Progress, Retried, Study};
use table::Table;
use unfinished::Keeper;

/// How long the presentation stays unless a key or a click sends it away.
pub const PRESENTATION_TIME: Duration = Duration::from_millis(1500);

/// The state of one Damas window.
pub struct Damas {
    store: Store,
    preferences: Kept<Preferences>,
    records: Kept<Records>,
    keeper: Keeper,
    presenting: bool,
    table: Option<Table>,
    /// The study tool in front of the game.
    study: Option<Study>,
    retried: Option<Retried>,
    /// The collection last opened.
    library: Option<Arc<Collection>>,
    progress: Kept<Progress>,
    /// Whether the board is turned round from the way the game seats its players.
    flipped: bool,
    last_opened: Option<std::path::PathBuf>,
    dialog: Option<Dialog>,
    dialogs_shown: u64,
    /// What the referee has said since a person last acted.
    notices: Vec<Text>,
    /// What the board or a dialog waits for.
    job: Option<Running>,
    /// Long work, which goes on behind dialogs.
    reviewing: Option<Running>,
    building: Option<Running>,
    shelf: Shelf,
    has_mended_tables: bool,
    effects: Vec<Effect>,
}

impl Damas {
    /// The presentation, with an idle board behind it.
    pub fn new(store: Store) -> Self {
        Self {
            shelf: Shelf::new(store.endgames_folder()),
            preferences: store.open(),
            records: store.open(),
            progress: store.open(),
            keeper: Keeper::new(&store),
            store,
            presenting: true,
            table: None,
            flipped: false,
            last_opened: None,
            dialog: None,
            dialogs_shown: 0,
            notices: Vec::new(),
            study: None,
            retried: None,
            library: None,
            job: None,
            reviewing: None,
            building: None,
            has_mended_tables: false,
            effects: Vec::new(),
        }
    }

    /// Applies an event that happened at `now`, a time on any steady clock.
    pub fn handle(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        if let Some(table) = &mut self.table {
            table.clock.advance(now);
        }
        let is_tick = matches!(event, Event::Tick);
        match event {
            Event::Tick => {}
            Event::PresentationOver => self.presenting = false,
            Event::Command(command) => self.command(command),
            Event::Finished(report) => self.receive(report),
            Event::Reply(reply) => self.reply(reply),
            Event::Start(setup, occasion) => self.start(setup, occasion),
            Event::FileName(name) => self.submit_name(&name),
            Event::Folder { folder, name } => self.change_folder(folder, name),
            Event::Open(path) => self.read_file(path),
            Event::PickGame(index) => self.pick_game(index),
            Event::Comment(text) => self.set_comment(&text),
            _ if self.dialog.is_some() || self.presenting => {}
            Event::Pasted(text) => self.paste(&text),
            Event::Picture(png) => self.ask_for_name(Saving::Picture(png.into()), None),
            Event::Request(request) => self.request(request),
            Event::Press(square) if self.study.is_some() => self.study_press(square, false),
            Event::Drop(square) if self.study.is_some() => self.study_press(square, true),
            Event::Press(square) => self.press(square, false),
            Event::Drop(square) => self.press(square, true),
            Event::Release => self.release(),
            Event::Act(action) => self.act(action),
            Event::GoTo(cursor) => self.look_at(cursor),
        }
        self.keep_if_finished();
        self.settle(now);
        if !is_tick {
            self.keeper.keep(self.table.as_ref());
        }
        self.mention_trouble();
        std::mem::take(&mut self.effects)
    }

    /// Whether the presentation still covers the board.
    pub fn is_presenting(&self) -> bool {
        self.presenting
    }

    /// The dialog in front of the board, with a number that changes whenever it does.
    pub fn dialog(&self) -> Option<(&Dialog, u64)> {
        self.dialog.as_ref().filter(|_| !self.presenting).map(|dialog| (dialog, self.dialogs_shown))
    }

    /// Whether a command can be given now.
    pub fn allows(&self, command: Command) -> bool {
        match command {
            Command::Quit => true,
            // In any other dialog, a new language would lose what has been typed or chosen.
            Command::Language if matches!(self.dialog, Some(Dialog::Help | Dialog::Shortcuts)) => {
                true
            }
            _ if self.dialog.is_some() => false,
            _ => self
                .study
                .as_ref()
                .and_then(|study| study.allows(command))
                .unwrap_or_else(|| self.game_allows(command)),
        }
    }

    fn game_allows(&self, command: Command) -> bool {
        use Command::{Comment, First, Last, Leave, Next, Previous};
        let table = self.table.as_ref();
        match command {
            Leave | First | Previous | Next | Last | Comment => false,
            Command::Hint => {
                table.is_some_and(|table| table.awaits_move() && !table.is_computers_turn())
            }
            Command::MoveNow => self.job.is_some() && table.is_some_and(Table::is_computers_turn),
            Command::Review => table
                .is_some_and(|table| table.game.steps().iter().any(|step| step.played().is_some())),
            Command::CopyGame => table.is_some(),
            Command::Save => table.is_some_and(Table::is_in_progress),
            Command::Finish => table.is_some(),
            Command::Resign | Command::OfferDraw => table.is_some_and(Table::is_live),
            Command::Export => table.is_some_and(|table| !table.is_replaying()),
            Command::Undo => {
                table.is_some_and(|table| table.game.cursor() > 0 || table.picker.is_midway())
            }
            Command::Redo => table.is_some_and(Table::can_redo),
            _ => true,
        }
    }

    /// Carries out a command, if it can be given now.
    fn command(&mut self, command: Command) {
        if !self.allows(command) {
            return;
        }
        self.presenting = false;
        match command {
            Command::Play => self.leave_for(self.new_game()),
            Command::Finish => self.leave_for(Next::Finish),
            Command::Quit => self.leave_for(Next::Quit),
            Command::Save if self.study.is_none() => self.ask_for_name(Saving::Game, None),
            Command::Save | Command::Export => self.ask_for_name(Saving::Export, None),
            Command::Open => self.ask_to_open(Purpose::Recover),
            Command::Resign => self.ask_to_resign(),
            Command::OfferDraw => self.offer_draw(),
            Command::MoveNow => self.job.iter().for_each(Running::hurry),
            Command::Undo if self.study.is_none() => self.undo(),
            Command::Redo if self.study.is_none() => self.redo(),
            Command::Undo
            | Command::Redo
            | Command::First
            | Command::Previous
            | Command::Next
            | Command::Last => self.step_through(command),
            Command::CopyGame => self.copy_game(),
            Command::CopyPosition => self.copy_position(),
            Command::Paste => self.effects.push(Effect::Paste),
            Command::Picture => self.effects.push(Effect::TakePicture),
            Command::Endgames => self.ask_about_tables(),
            Command::Hint if self.study.is_none() => self.ask_for_hint(),
            Command::Hint => self.exercise_hint(),
            Command::Review => self.analyse_board(Tab::Review),
            Command::Analyse => self.analyse_board(Tab::Lines),
            Command::Edit => self.edit_board(),
            Command::Library => self.ask_to_open(Purpose::Library),
            Command::Puzzles => self.take_course(&Course::puzzles(), None),
            Command::Problems => self.ask_to_open(Purpose::Problems),
            Command::Lessons => self.take_course(&Course::Lessons, None),
            Command::Comment => self.ask_for_comment(),
            Command::Leave => self.leave_for(Next::Study(None)),
            Command::Records => self.show_records(),
            Command::Finished => self.list_finished(),
            Command::Flip => self.flipped = !self.flipped,
            Command::Numbers => {
                let numbers = !self.preferences.numbers;
                self.preferences.change(move |preferences| preferences.numbers = numbers);
            }
            Command::Language => self.effects.push(Effect::SwitchLanguage),
            Command::Help => self.show(Dialog::Help),
            Command::Shortcuts => self.show(Dialog::Shortcuts),
            Command::About => self.show(Dialog::About),
        }
    }

    /// A dialog suspends the game: it stops the clock, and the computer starts again after it.
    fn show(&mut self, dialog: Dialog) {
        self.job = None;
        self.dialog = Some(dialog);
        self.dialogs_shown += 1;
    }

    /// Brings the clock and the computer into line with the state, whatever changed it.
    fn settle(&mut self, now: Duration) {
        let attended = self.dialog.is_none() && !self.presenting;
        if let Some(table) = &mut self.table {
            table.clock.set_running(attended && self.study.is_none() && table.is_live(), now);
        }
        if attended
            && self.job.is_none()
            && let Some(task) =
                self.study.as_ref().map_or_else(|| self.table.as_ref()?.task(), Study::task)
        {
            self.begin(task);
        }
    }

    fn mention_trouble(&mut self) {
        let troubles = [
            self.preferences.take_trouble(),
            self.records.take_trouble(),
            self.progress.take_trouble(),
            self.keeper.take_trouble(),
        ];
        self.effects
            .extend(troubles.iter().flatten().map(|trouble| Effect::Warn(trouble.to_text())));
    }
}
