//! A person at the screen, with a home of their own.

use std::time::Duration;

use messages::{Catalog, Language, Text};
use players::snake::records::Entry;
use screens::shell::{Now, Screen, Sound};
use screens::snake::*;
use snake::options::Options;
use snake::play::Play;
use snake::{Autopilot, Cell, Direction, Game};

use crate::home::Home;

pub const FRAME: Duration = Duration::from_millis(10);

/// A medium field with no obstacles, where the head starts at (5, 8).
pub const OPEN_FIELD: [usize; 3] = [1, 1, 0];

/// The options with the answer at a place to each question.
pub fn options(answers: [usize; 3]) -> Options {
    let answer = |options, (question, place): (Question, usize)| question.answered(options, place);
    Question::ALL.into_iter().zip(answers).try_fold(Options::default(), answer).unwrap()
}

pub fn say(text: &Text) -> String {
    Catalog::new(Language::Spanish).say(text)
}

/// The records with the chosen options.
pub fn records(screen: &Snake) -> &[Entry] {
    screen.holdings().records.table(screen.choices().options)
}

pub struct Player {
    pub screen: Snake,
    pub home: Home,
    pub now: Duration,
    pub heard: Vec<Sound>,
    pub has_closed: bool,
}

impl Player {
    /// At a window that has just opened.
    pub fn at(home: Home) -> Self {
        Self {
            screen: Snake::new(&home.club, 1),
            home,
            now: Duration::ZERO,
            heard: Vec::new(),
            has_closed: false,
        }
    }

    /// Ana, with the snake of the classic game waiting for her first step.
    pub fn playing(answers: [usize; 3]) -> Self {
        let mut player = Self::at(Home::new());
        player.choose(Tab::Options, |choices| {
            choices.names[0] = "Ana".into();
            choices.options = options(answers);
        });
        player.begin(Event::Play);
        player
    }

    /// Closes the program and opens it again.
    pub fn restart(&mut self) {
        self.screen = Snake::new(self.home.reopen(), 1);
        self.now = Duration::ZERO;
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.screen.handle(event, Now::after(self.now)) {
            match effect {
                Effect::Sound(sound) => self.heard.push(sound),
                Effect::Work(job) => self.send(Event::Finished(job.run())),
                Effect::Close => self.has_closed = true,
                other => panic!("{other:?}"),
            }
        }
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.send(Event::Frame);
    }

    /// Presses a button, once a card would hear it.
    pub fn answer(&mut self, event: Event) {
        self.wait(Duration::from_secs(1));
        self.send(event);
    }

    pub fn choose(&mut self, tab: Tab, change: impl FnOnce(&mut Choices)) {
        self.answer(Event::Open(tab));
        let mut choices = self.screen.choices().clone();
        change(&mut choices);
        self.send(Event::Choose(Box::new(choices)));
    }

    /// Presses a button, and sits through any countdown.
    pub fn begin(&mut self, event: Event) {
        self.answer(event);
        if *self.screen.phase() == Phase::Ready {
            return;
        }
        let steps = self.play().steps();
        let mut counted = Vec::new();
        while let Phase::Countdown(left) = *self.screen.phase() {
            counted.push(left);
            self.wait(FRAME);
        }
        counted.dedup();
        assert_eq!((counted, self.play().steps()), (vec![3, 2, 1], steps));
    }

    pub fn play(&self) -> &Play {
        &self.screen.run().unwrap().play
    }

    #[track_caller]
    pub fn game(&self) -> &Game {
        let Play::Classic(game) = self.play() else { panic!("no classic game") };
        game
    }

    /// Presses some arrows within one step, and gives the head's cell after it.
    pub fn step(&mut self, keys: &[Direction]) -> Cell {
        let steps = self.play().steps();
        keys.iter().for_each(|&key| self.send(Event::Turn(key, Keys::Arrows)));
        self.start();
        while self.play().steps() == steps {
            self.wait(FRAME);
        }
        self.play().snakes()[0].body[0]
    }

    /// Sets a waiting snake off straight ahead.
    pub fn start(&mut self) {
        if *self.screen.phase() == Phase::Ready {
            self.send(Event::Turn(Direction::Right, Keys::Arrows));
        }
    }

    pub fn eat(&mut self, pills: u32) {
        let mut pilot = Autopilot::new(self.game(), 0);
        while self.game().snakes()[0].eaten < pills {
            let heading = pilot.steer(self.game()).unwrap();
            self.step(&[heading]);
        }
    }

    /// Waits for the end, and gives its card.
    pub fn card(&mut self) -> Verdict {
        self.start();
        while self.screen.is_moving() {
            self.wait(FRAME);
        }
        let Phase::Over(verdict) = self.screen.phase() else { panic!("{:?}", self.screen.phase()) };
        verdict.clone()
    }

    /// The same in words.
    pub fn verdict(&mut self) -> String {
        let card = self.card();
        [&card.title].into_iter().chain(&card.lines).map(say).collect::<Vec<_>>().join(" ")
    }

    pub fn caption(&self) -> String {
        self.screen.caption().as_ref().map(say).unwrap_or_default()
    }

    /// How long a step takes, after the first, which comes at once.
    pub fn time_of_a_step(&mut self) -> Duration {
        self.start();
        let start = self.now;
        self.step(&[]);
        self.now - start
    }
}
