//! The Damas screen. It hands each event to its owner: the activity, the files or the tables.

use std::time::Duration;

use draughts::Position;
use messages::text;
use players::Club;
use players::damas::history::Search;
use players::damas::unfinished::Stage;
use players::roster::Player;

use super::action::Action;
use super::board::slide::Slide;
use super::command::Command;
use super::context::Context;
use super::destination::{Destination, Tool};
use super::dialog::{AfterSave, Dialog};
use super::endgames::builder::TableBuilder;
use super::event::{Effect, Event};
use super::exercise::offer;
use super::files::forms::{Purpose, Saving};
use super::files::opening::{self, Opener};
use super::files::{clipboard, saving};
use super::history::browser::Browser;
use super::leaving;
use super::play::new_game;
use super::play::state::Play;
use super::remote::lobby::{Arrival, Lobby};
use super::reply::Reply;
use super::seated::Seated;
use super::stored::preferences::Mode;
use super::switch::Switch;
use super::view::View;
use super::worksheet::maker::WorksheetMaker;
use crate::shell::{Errand, Input, Now, Report, Screen, Wake};

/// How long the presentation stays unless a key or a click sends it away.
pub const PRESENTATION_TIME: Duration = Duration::from_millis(1500);

/// How often a progress bar is moved on.
const PROGRESS_TICK: Duration = Duration::from_millis(120);

/// The state of one Damas window.
pub struct Damas {
    switch: Switch,
    context: Context,
    lobby: Lobby,
    opener: Opener,
    browser: Browser,
    table_builder: TableBuilder,
    worksheets: WorksheetMaker,
    /// Whether the presentation still covers the window.
    is_presenting: bool,
}

impl Screen for Damas {
    type Event = Event;
    type Command = Command;
    type Motion = Slide;

    fn event_for(input: Input<Command>) -> Option<Event> {
        match input {
            Input::Opened | Input::Tick => Some(Event::Tick),
            Input::Watched(is_watched) => is_watched.then_some(Event::Returned),
            Input::Stored => None,
            Input::Errand(errand) => Some(Event::Errand(errand)),
            Input::Command(command) => Some(Event::Command(command)),
            Input::Finished(report) => Some(Event::Finished(report)),
            Input::Pasted(text) => Some(Event::Pasted(text)),
            Input::Picture(png) => Some(Event::Picture(png)),
        }
    }

    fn handle(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.context.now = now;
        if let Some(game) = self.switch.game_mut() {
            game.table.clock.advance(now.elapsed);
        }
        let is_tick = matches!(event, Event::Tick);
        if let Some(destination) = self.route(event) {
            leaving::leave_for(destination, &mut self.switch, &mut self.context);
        }
        let is_attended = self.is_attended();
        self.switch.activity_mut().settle(is_attended, &mut self.context);
        self.lobby.settle(&mut self.context);
        self.opener.settle(&mut self.context);
        self.worksheets.settle(&self.context);
        self.browser.settle(&self.context);
        if !is_tick {
            self.context.keep(self.switch.seated().and_then(Seated::unfinished));
        }
        if let Some(game) = self.switch.seated_mut() {
            game.send_what_is_kept(&mut self.context);
        }
        self.context.take_effects()
    }

    fn allows(&self, command: Command) -> bool {
        use Command::*;
        match (command, self.context.dialogs.current()) {
            (Quit | Sound, _) => true,
            // In any other dialog, a new language would lose what has been typed or chosen.
            (Language, Some(Dialog::Help | Dialog::Shortcuts)) => true,
            (_, Some(dialog)) => dialog.reply_by(command).is_some(),
            (
                Analyse | Review | Edit | Lessons | Puzzles | Problems | Library | Paste | Practice,
                _,
            ) if self.switch.bars_study() => false,
            (
                Play | Open | Records | Finished | Endgames | Flip | Language | Edit | Lessons
                | Puzzles | Problems | Library | CopyPosition | Paste | Picture | Help | Shortcuts
                | About | Tournaments | Players | Practice | Worksheet,
                None,
            ) => true,
            (_, None) => self.switch.activity().allows(command),
        }
    }

    fn is_on(&self, command: Command) -> Option<bool> {
        // An activity that does not let the numbers be switched always shows them.
        let shows_numbers =
            || self.context.preferences.numbers || !self.switch.activity().allows(command);
        (command == Command::Numbers).then(shows_numbers)
    }

    fn player(&self) -> Option<&Player> {
        Some(self.context.profile.player())
    }

    fn next_tick(&self) -> Option<Wake> {
        if self.is_busy() {
            return Some(Wake::After(PROGRESS_TICK));
        }
        let beat = self.switch.activity().next_beat().filter(|_| self.is_attended());
        if let Some(beat) = beat.or(self.lobby.next_beat()) {
            return Some(Wake::After(beat.saturating_sub(self.context.now.elapsed)));
        }
        self.switch.game()?.table.clock.next_second().map(Wake::After)
    }

    fn presentation_end(&self) -> Option<Event> {
        self.is_presenting.then_some(Event::PresentationOver)
    }
}

impl Damas {
    /// The presentation, with an idle board behind it. This waits for the disk.
    pub fn new(club: &Club) -> Self {
        Self {
            switch: Switch::new(),
            context: Context::new(club),
            lobby: Lobby::default(),
            opener: Opener::default(),
            browser: Browser::default(),
            table_builder: TableBuilder::default(),
            worksheets: WorksheetMaker::default(),
            is_presenting: true,
        }
    }

    /// The dialog in front of the board, with a number that changes whenever it does.
    pub fn dialog(&self) -> Option<(&Dialog, u64)> {
        let dialog = self.context.dialogs.current().filter(|_| !self.is_presenting)?;
        Some((dialog, self.context.dialogs.serial()))
    }

    /// Every player, for names to be chosen among.
    pub fn known_players(&self) -> &[Player] {
        self.context.profile.known()
    }

    /// What to show behind any dialog.
    pub fn view(&self) -> View {
        let mut view = View::new(self.switch.activity().scene(&self.context), &self.context);
        view.presenting = self.is_presenting;
        view.building = self.table_builder.progress();
        view.is_busy = self.is_busy();
        if let Some(game) = self.switch.seated() {
            game.describe(&self.context, &mut view);
        }
        view
    }

    /// Whether a progress bar is on show.
    fn is_busy(&self) -> bool {
        self.table_builder.progress().is_some() || self.switch.activity().is_busy()
    }

    /// Whether nothing is in front of the activity.
    fn is_attended(&self) -> bool {
        self.context.dialogs.current().is_none() && !self.is_presenting
    }

    /// Hands an event to its owner, which may want to go somewhere else.
    fn route(&mut self, event: Event) -> Option<Destination> {
        let is_attended = self.is_attended();
        let context = &mut self.context;
        match event {
            Event::Language(language) => context.language = language,
            Event::PresentationOver => self.is_presenting = false,
            Event::Command(command) => return self.command(command),
            Event::Finished(report) => return self.receive(report),
            Event::Reply(reply) => return self.reply(reply),
            Event::Start(setup, occasion) if setup.mode == Mode::OtherComputer => {
                self.lobby.start(setup, &occasion, context);
            }
            Event::Lobby(event) => {
                self.is_presenting = false;
                return self.lobby.handle(event, context);
            }
            Event::Start(setup, occasion) => {
                let (game, news) = new_game::start(setup, occasion, context)?;
                self.switch.replace_game(Some(game.into()), context);
                context.announce(news?);
            }
            Event::FileName(name) => self.submit_name(&name),
            Event::Folder { folder, name } => match context.dialogs.current()?.clone() {
                Dialog::Save(form) => saving::change_folder(form, folder, name, context),
                Dialog::Open(form) => opening::show_folder(form.purpose, folder, name, context),
                _ => {}
            },
            Event::Open(path) => self.opener.read(path, context),
            Event::PickGame(place) => return self.pick_game(place),
            Event::Search(typed) => self.opener.note_search(typed, context),
            Event::Worksheet(order) => self.worksheets.make(order, context),
            Event::Printed(result) => WorksheetMaker::finish(result, context),
            Event::Details(_) => {
                // Other details part the analysis from the game behind it, which keeps its notes.
                self.switch.keep_notes(context);
                return self.switch.activity_mut().handle(event, context);
            }
            Event::History(action) => {
                // The game asked for may be the one on the board, with notes that are not stored yet.
                self.switch.keep_notes(context);
                self.browser.act(action, context);
            }
            Event::Returned => context.profile.refresh(),
            Event::Errand(errand) => return self.run_errand(errand),
            Event::Comment(_) => return self.switch.activity_mut().handle(event, context),
            _ if !is_attended => {}
            Event::Act(Action::Command(command)) => return self.command(command),
            Event::Pasted(text) => {
                return clipboard::paste(&text, self.switch.activity_mut(), context);
            }
            Event::Picture(png) => {
                let record = self.switch.activity().record();
                saving::ask(Saving::Picture(png.into()), record.as_ref(), AfterSave::Stay, context);
            }
            Event::Tick
            | Event::Press(_)
            | Event::Drop(_)
            | Event::Release
            | Event::Act(_)
            | Event::GoTo(_) => {
                return self.switch.activity_mut().handle(event, context);
            }
        }
        None
    }

    /// Carries out a command that is the same in every activity, or else hands it to the activity.
    fn command(&mut self, command: Command) -> Option<Destination> {
        if !self.allows(command) {
            return None;
        }
        self.is_presenting = false;
        let dialog = self.context.dialogs.current();
        if let Some(reply) = dialog.and_then(|dialog| dialog.reply_by(command)) {
            return self.reply(reply);
        }
        let context = &mut self.context;
        let activity = self.switch.activity_mut();
        match command {
            Command::Play => {
                return Some(Destination::NewGame(context.usual_setup(), Position::START));
            }
            Command::Finish => return Some(Destination::Finish),
            Command::Leave => return Some(Destination::BackToGame),
            Command::Quit => return Some(Destination::Quit),
            Command::Edit => {
                let bottom = context.bottom(activity.scene(context).board.bottom);
                return Some(Destination::Tool(Tool::Editor(activity.position().ok()?, bottom)));
            }
            Command::Lessons => return Some(offer::lesson(context)),
            Command::Puzzles => return Some(offer::puzzle(None, context)),
            Command::Practice => return offer::drill(context),
            Command::Worksheet => WorksheetMaker::ask(self.switch.exercise(), context),
            Command::Open => self.opener.ask(Purpose::Recover, context),
            Command::Library => self.opener.reopen_library(context),
            Command::Problems => self.opener.ask(Purpose::Problems, context),
            Command::Finished => {
                self.switch.keep_notes(context);
                self.browser.list(Search::default(), context);
            }
            Command::Tournaments => context.effects.push(Effect::Send(Errand::Tournaments)),
            Command::Players => context.effects.push(Effect::Send(Errand::Players)),
            Command::Export => {
                saving::ask(Saving::Export, activity.record().as_ref(), AfterSave::Stay, context);
            }
            Command::CopyGame => clipboard::copy_game(&activity.record()?, context),
            Command::CopyPosition => clipboard::copy_position(activity.position(), context),
            Command::Paste => context.effects.push(Effect::Paste),
            Command::Picture => context.effects.push(Effect::TakePicture),
            Command::Endgames => self.table_builder.ask(context),
            Command::Records => {
                context.dialogs.show(Dialog::Records(context.profile.best_times.table.clone()));
            }
            Command::Flip => context.is_flipped = !context.is_flipped,
            Command::Numbers => {
                let numbers = !context.preferences.numbers;
                context.preferences.change(move |preferences| preferences.numbers = numbers);
            }
            Command::Language => context.effects.push(Effect::SwitchLanguage),
            Command::Sound => context.effects.push(Effect::SwitchSound),
            Command::Help => context.dialogs.show(Dialog::Help),
            Command::Shortcuts => context.dialogs.show(Dialog::Shortcuts),
            Command::About => context.dialogs.show(Dialog::About),
            _ => return activity.handle(Event::Command(command), context),
        }
        None
    }

    /// Closes the dialog, and gives its answer to whoever opened it.
    fn reply(&mut self, reply: Reply) -> Option<Destination> {
        let Self { switch, context, table_builder, browser, opener, lobby, .. } = self;
        match context.dialogs.close_if(|dialog| dialog.has_button(reply))? {
            Dialog::Unsaved(next) => leaving::reply_about_game(next, reply, switch, context),
            Dialog::UnsavedStudy(next) => leaving::reply_about_notes(next, reply, switch, context),
            Dialog::DeleteGame(list, key) if reply == Reply::Accept => {
                if let Some(game) = switch.game_mut() {
                    game.archive.take_if(|own| *own == key);
                }
                browser.delete(key, list, context);
            }
            Dialog::DeleteGame(list, _) => context.dialogs.show(Dialog::History(list)),
            Dialog::Pick(form) if reply == Reply::OtherFile => opener.ask(form.purpose, context),
            dialog @ (Dialog::WhoIsHere(_) | Dialog::Invite(_)) => {
                lobby.reply(dialog, reply, context)
            }
            Dialog::Endgames { .. } => table_builder.reply(reply, context),
            dialog @ (Dialog::Save(_) | Dialog::Overwrite(..) | Dialog::Add(..)) => {
                let record_for = |saving: &Saving| leaving::record_for(saving, switch);
                let written = saving::reply(dialog, reply, record_for, context)?;
                leaving::after_saving(written, switch, context);
            }
            dialog => return switch.activity_mut().reply(dialog, reply, context),
        }
        None
    }

    /// Offers a report to everyone who has jobs. Only the job's owner acts on it.
    fn receive(&mut self, report: Report) -> Option<Destination> {
        self.table_builder.receive(&report, &mut self.context);
        self.context.profile.receive(&report);
        self.worksheets.receive(&report, &mut self.context);
        if let Some(Arrival { game, left }) = self.lobby.receive(&report, &mut self.context) {
            match left {
                Some(left) => self.switch.resume(&left, game, &mut self.context),
                None => self.switch.begin_linked(game, &mut self.context),
            }
        }
        if let Some(game) = self.switch.seated_mut() {
            game.receive(&report, &mut self.context);
        }
        let opened = self.opener.receive(&report, &mut self.context);
        let opened = opened.or(self.browser.receive(&report, &mut self.context));
        let was_reviewing = self.switch.activity().is_busy();
        let next = self.switch.activity_mut().handle(Event::Finished(report), &mut self.context);
        if was_reviewing && self.switch.game().is_some_and(Play::is_archived) {
            // A review is stored with its finished game as soon as it is made.
            self.switch.keep_notes(&mut self.context);
        }
        opened.or(next)
    }

    /// Shows what another window has asked for, in place of any dialog but one with typed text in it.
    fn run_errand(&mut self, errand: Errand) -> Option<Destination> {
        self.is_presenting = false;
        self.context
            .dialogs
            .close_if(|dialog| !matches!(dialog, Dialog::Comment(_) | Dialog::Details(_)));
        let id_on_board = self.switch.game().and_then(|game| game.table.id.as_deref());
        match errand {
            Errand::History => self.command(Command::Finished),
            Errand::Practice => self.command(Command::Practice),
            Errand::Lesson(_) | Errand::Play(..) | Errand::Invite(..) if !self.is_attended() => {
                None
            }
            Errand::Lesson(place) => Some(offer::lesson_at(place)),
            Errand::Play(fixture, _) | Errand::Invite(fixture, _)
                if id_on_board == Some(fixture.game_id.as_str()) =>
            {
                Some(Destination::BackToGame)
            }
            Errand::Invite(fixture, Stage::NotBegun) => {
                Some(Destination::Invite(Box::new(fixture.table())))
            }
            Errand::Invite(_, Stage::Waiting(left)) if left.link.is_none() => {
                self.context.warn(text!("link-begun-here"));
                Some(Destination::Resume(left))
            }
            Errand::Play(_, Stage::Waiting(left)) | Errand::Invite(_, Stage::Waiting(left)) => {
                Some(Destination::Resume(left))
            }
            Errand::Play(fixture, Stage::NotBegun) => {
                Some(Destination::Begin(Box::new(fixture.table()), None))
            }
            Errand::Play(_, Stage::OnABoard) | Errand::Invite(_, Stage::OnABoard) => {
                self.context.warn(text!("tournament-elsewhere"));
                None
            }
            Errand::Players | Errand::Tournaments => None,
        }
    }

    /// Takes the name typed into a file dialog.
    fn submit_name(&mut self, typed: &str) {
        let Self { switch, context, opener, .. } = self;
        match context.dialogs.current().cloned() {
            Some(Dialog::Open(form)) => opener.open_named(form, typed, context),
            Some(Dialog::Save(form)) => {
                let record = leaving::record_for(&form.saving, switch);
                if let Some(written) = saving::save_as(form, typed, record.as_ref(), context) {
                    leaving::after_saving(written, switch, context);
                }
            }
            _ => {}
        }
    }

    fn pick_game(&mut self, place: usize) -> Option<Destination> {
        let Dialog::Pick(form) = self.context.dialogs.current()?.clone() else {
            return None;
        };
        // A bad game cannot be picked, and its row already says why.
        opening::open_game(form, place, &mut self.context).ok()
    }
}
