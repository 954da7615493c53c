//! A person at the screen, with a home of their own and a clock that the test winds.

use std::path::PathBuf;
use std::time::Duration;

use draughts::Square;
use messages::{Catalog, Language, Text};
use screens::damas::*;
pub use screens::shell::{CommandTable, Screen};
use screens::shell::{Date, Job, Now};
use store::Store;

use crate::home::Home;

pub const HUFF: &str = "[CaptureRule \"huff\"]";

/// The tags of a game in which the computer has White.
pub const AGAINST_COMPUTER: &str = "[DamVersion \"1\"][Computer \"white\"]";

pub struct Sitting {
    pub damas: Damas,
    pub home: Home,
    pub jobs: Vec<Job>,
    /// Every other effect so far.
    pub effects: Vec<Effect>,
    catalog: Catalog,
    now: Duration,
    /// The date, as a number such as `20260102`.
    pub today: u32,
    games_begun: u32,
}

pub fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

pub fn two_players() -> Setup {
    Setup { mode: Mode::TwoPlayers, names: ["Ana".into(), "Beto".into()], ..Setup::default() }
}

pub fn against_computer() -> Setup {
    Setup { mode: Mode::Computer, ..two_players() }
}

impl Sitting {
    /// At the idle board.
    pub fn new() -> Self {
        let home = Home::new();
        let mut sitting = Self {
            damas: Damas::new(&home.club),
            home,
            jobs: Vec::new(),
            effects: Vec::new(),
            catalog: Catalog::new(Language::Spanish),
            now: Duration::from_secs(1000),
            today: 20_260_102,
            games_begun: 0,
        };
        sitting.send(Event::PresentationOver);
        sitting
    }

    pub fn playing(setup: Setup) -> Self {
        let mut sitting = Self::new();
        sitting.start(setup);
        sitting
    }

    /// Ana and Beto at a position, reached by recovering a file.
    pub fn at(fen: &str, tags: &str) -> Self {
        let mut sitting = Self::new();
        sitting.open_text(&format!("[Black \"Ana\"][White \"Beto\"][FEN \"{fen}\"]{tags} *"));
        sitting
    }

    /// Closes the program and opens it again.
    pub fn restart(&mut self) {
        // The old window must be gone before the new one looks for what it left.
        self.damas = Damas::new(&Home::new().club);
        self.jobs.clear();
        self.damas = Damas::new(self.home.reopen());
        self.send(Event::PresentationOver);
    }

    pub fn send(&mut self, event: Event) {
        let now = Now { elapsed: self.now, today: Some(Date::from_number(self.today)) };
        for effect in self.damas.handle(event, now) {
            match effect {
                Effect::Work(job) => self.jobs.push(job),
                other => self.effects.push(other),
            }
        }
    }

    /// Lets every job finish.
    pub fn work(&mut self) {
        while !self.jobs.is_empty() {
            let finished = self.jobs.remove(0).run().into();
            self.send(finished);
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.send(Event::Tick);
    }

    pub fn command(&mut self, command: Command) {
        self.send(Event::Command(command));
    }

    pub fn start(&mut self, setup: Setup) {
        if self.damas.dialog().is_none() {
            self.command(Command::Play);
        }
        self.games_begun += 1;
        let default_names = ["Jugador 1".into(), "Jugador 2".into()];
        let id = format!("game-{}", self.games_begun);
        self.send(Event::Start(setup, Occasion { id, default_names }));
    }

    pub fn press(&mut self, squares: &[u8]) {
        squares.iter().for_each(|&number| self.send(Event::Press(Square::new(number))));
    }

    /// Presses the two ends of each move.
    pub fn play(&mut self, moves: &str) {
        for written in moves.split_whitespace() {
            let squares: Vec<u8> =
                written.split(['-', 'x']).map(|number| number.parse().unwrap()).collect();
            self.press(&[squares[0], squares[squares.len() - 1]]);
        }
    }

    /// Presses the button with this label, in the dialog or else in the prompt.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let event = match self.damas.dialog() {
            Some((dialog, _)) => {
                let button =
                    dialog.buttons().into_iter().find(|button| self.say(&button.label) == label);
                button.map(|button| Event::Reply(button.reply))
            }
            None => {
                let mut buttons = self.view().prompt.into_iter().flat_map(|prompt| prompt.buttons);
                buttons
                    .find(|(text, _)| self.say(text) == label)
                    .map(|(_, action)| Event::Act(action))
            }
        };
        self.send(event.unwrap_or_else(|| panic!("no button {label} in {:?}", self.dialog())));
    }

    pub fn name(&mut self, name: &str) {
        self.send(Event::FileName(name.to_owned()));
    }

    pub fn save(&mut self, name: &str) {
        self.command(Command::Save);
        self.name(name);
    }

    pub fn recover(&mut self, name: &str) {
        self.command(Command::Open);
        self.name(name);
        self.work();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        Store::under(self.home.path()).games_folder().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        store::write(&self.path(name), text.as_bytes()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn open_text(&mut self, text: &str) {
        self.write("given.pdn", text);
        self.recover("given.pdn");
    }

    pub fn view(&self) -> View {
        self.damas.view()
    }

    pub fn say(&self, text: &Text) -> String {
        self.catalog.say(text)
    }

    /// The whole status bar.
    pub fn status(&self) -> String {
        let view = self.view();
        [view.turn]
            .iter()
            .chain(&view.notices)
            .map(|text| self.say(text))
            .collect::<Vec<_>>()
            .join(" | ")
    }

    /// The dialog's title, text and error, or nothing.
    pub fn dialog(&self) -> String {
        let Some((dialog, _)) = self.damas.dialog() else { return String::new() };
        let error = match dialog {
            Dialog::Save(form) => form.error.clone(),
            Dialog::Open(form) => form.error.clone(),
            _ => None,
        };
        let texts = [Some(dialog.title()), dialog.body(), error];
        texts.iter().flatten().map(|text| self.say(text)).collect::<Vec<_>>().join(" | ")
    }

    pub fn prompt(&self) -> String {
        self.view().prompt.map(|prompt| self.say(&prompt.title)).unwrap_or_default()
    }

    /// The moves on the board.
    pub fn moves(&self) -> Vec<String> {
        let cells = self.view().moves.into_iter().flat_map(|row| row.cells).flatten();
        cells.filter(|cell| !cell.ahead).map(|cell| cell.written).collect()
    }

    pub fn occupied(&self) -> Vec<u8> {
        self.view().board.pieces.keys().map(|square| square.number()).collect()
    }

    pub fn seconds(&self) -> u64 {
        self.view().elapsed.as_secs()
    }

    /// Every warning so far.
    pub fn warnings(&self) -> String {
        let warning = |effect: &Effect| match effect {
            Effect::Warn(text) => Some(self.say(text) + "\n"),
            _ => None,
        };
        let troubles = self.home.warnings().into_iter().map(|trouble| trouble + "\n");
        self.effects.iter().filter_map(warning).chain(troubles).collect()
    }

    pub fn closed(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Close))
    }
}

/// Asserts that a text holds another.
#[track_caller]
pub fn has(text: String, part: &str) {
    assert!(text.contains(part), "{text:?} lacks {part:?}");
}
