//! Damas Inglesas.
//!
//! The window turns input into an [`Event`], hands it to [`Damas::handle`], carries out the
//! [`Effect`]s that come back, and draws the [`View`] and the [`Dialog`]. Time is passed in. Slow
//! work comes out as a [`Job`] for another thread; small files are read and written on the spot.

mod board;
mod clock;
mod collection;
mod command;
mod dam;
mod dialog;
mod event;
mod files;
pub mod help;
mod history;
mod job;
mod move_list;
mod paths;
mod picker;
mod play;
mod preferences;
mod prompt;
mod records;
mod replies;
mod table;
mod view;
pub mod words;

use std::time::Duration;

use messages::Text;
use store::{Store, Trouble};

pub use board::{BoardView, Slide};
pub use collection::{Collection, Listing};
pub use command::{Command, Menu};
pub use dialog::{Button, Dialog, OpenForm, Reply, SaveForm, Stress};
pub use event::{Effect, Event, Occasion};
pub use job::{Job, Report};
pub use move_list::{MoveCell, MoveRow};
pub use preferences::{Mode, Setup};
pub use prompt::{Action, Prompt};
pub use records::Winner;
pub use view::{Seat, View};

use dialog::Next;
use job::Running;
use preferences::Preferences;
use table::Table;

/// How long the presentation stays unless a key or a click sends it away.
pub const PRESENTATION_TIME: Duration = Duration::from_millis(1500);

/// The state of one Damas window.
pub struct Damas {
    store: Store,
    preferences: Preferences,
    presenting: bool,
    table: Option<Table>,
    /// Whether the board is turned round from the way the game seats its players.
    flipped: bool,
    last_opened: Option<std::path::PathBuf>,
    dialog: Option<Dialog>,
    dialogs_shown: u64,
    /// What the referee has said since a person last acted.
    notices: Vec<Text>,
    job: Option<Running>,
    effects: Vec<Effect>,
}

impl Damas {
    /// The presentation, with an idle board behind it.
    pub fn new(store: Store) -> Self {
        let loaded = store.load::<Preferences>();
        let mut damas = Self {
            store,
            preferences: loaded.value,
            presenting: true,
            table: None,
            flipped: false,
            last_opened: None,
            dialog: None,
            dialogs_shown: 0,
            notices: Vec::new(),
            job: None,
            effects: Vec::new(),
        };
        damas.mention(loaded.trouble);
        damas
    }

    /// Applies an event that happened at `now`, a time on any steady clock.
    pub fn handle(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        if let Some(table) = &mut self.table {
            table.clock.advance(now);
        }
        match event {
            Event::Tick => {}
            Event::PresentationOver => self.presenting = false,
            Event::Command(command) if self.allows(command) => self.run(command),
            Event::Finished(report) => self.receive(report),
            Event::Reply(reply) => self.reply(reply),
            Event::Start(setup, occasion) => self.start(setup, occasion),
            Event::FileName(name) => self.submit_name(&name),
            Event::Folder { folder, name } => self.change_folder(folder, name),
            Event::Open(path) => self.read_file(path),
            Event::PickGame(index) => self.pick_game(index),
            Event::Command(_) => {}
            _ if self.dialog.is_some() || self.presenting => {}
            Event::Press(square) => self.press(square, false),
            Event::Drop(square) => self.press(square, true),
            Event::Release => self.release(),
            Event::Act(action) => self.act(action),
            Event::GoTo(cursor) => self.go_to(cursor),
        }
        self.settle(now);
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
        let table = self.table.as_ref();
        match command {
            Command::Quit => true,
            _ if self.dialog.is_some() => false,
            Command::Save => table.is_some_and(Table::is_in_progress),
            Command::Finish => table.is_some(),
            Command::Resign | Command::OfferDraw => table.is_some_and(Table::awaits_move),
            Command::Export => table.is_some_and(|table| !table.replaying),
            Command::Undo => {
                table.is_some_and(|table| table.game.cursor() > 0 || table.picker.is_midway())
            }
            Command::Redo => table.is_some_and(Table::can_redo),
            _ => true,
        }
    }

    fn run(&mut self, command: Command) {
        self.presenting = false;
        match command {
            Command::Play => self.leave_for(Next::NewGame),
            Command::Finish => self.leave_for(Next::Finish),
            Command::Quit => self.leave_for(Next::Quit),
            Command::Save => self.ask_to_save(None),
            Command::Export => self.ask_to_export(None),
            Command::Open => self.ask_to_open(),
            Command::Resign => self.ask_to_resign(),
            Command::OfferDraw => self.offer_draw(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Records => self.show_records(),
            Command::Flip => self.flipped = !self.flipped,
            Command::Numbers => {
                let numbers = !self.preferences.numbers;
                self.remember(|preferences| preferences.numbers = numbers);
            }
            Command::Language => self.effects.push(Effect::SwitchLanguage),
            Command::Help => self.show(Dialog::Help),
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
        let Some(table) = &mut self.table else { return };
        let attended = self.dialog.is_none() && !self.presenting;
        table.clock.set_running(attended && table.is_timed(), now);
        if attended
            && self.job.is_none()
            && let Some(task) = table.task()
        {
            self.begin(task);
        }
    }

    fn remember(&mut self, change: impl Fn(&mut Preferences)) {
        change(&mut self.preferences);
        let trouble = self.store.update(change).trouble;
        self.mention(trouble);
    }

    fn mention(&mut self, trouble: Option<Trouble>) {
        self.effects.extend(trouble.map(|trouble| Effect::Warn((&trouble).into())));
    }
}
