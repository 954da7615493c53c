//! The Snake screen: its phases, and what each event does in them.

use std::convert::Infallible;
use std::time::Duration;

use messages::{Text, text};
use players::roster::Player;
use players::snake::games;
use players::snake::played::Played;
use players::snake::records::{self, Entry, Records};
use players::{Club, Db, Name};
use snake::Outcome;
use snake::options::{Options, Seats};
use snake::replay::Replay;

use super::choices::Choices;
use super::command::Command;
use super::event::{Effect, Event};
use super::preferences::Preferences;
use super::run::{Driver, Run};
use super::verdict::Verdict;
use crate::shell::{General, Holdings, Input, Now, Profile, Screen, Setting, Sound, Wake, Whose};

/// The first number of a countdown.
const COUNT_FROM: u32 = 3;

/// Each number lasts this long.
const COUNT: Duration = Duration::from_millis(500);

/// The question at the end takes no answer for this long, so that play cannot spill into it.
const GRACE: Duration = Duration::from_millis(400);

/// The autopilot behind the start screen rests when left alone this long, to cost nothing.
const DEMONSTRATION: Duration = Duration::from_secs(20);

/// What the window is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The options, with the autopilot playing behind them.
    Start,
    /// The field in plain sight, and this number until the first step.
    Countdown(u32),
    /// The snake is moving.
    Running,
    /// The game is suspended and the field veiled.
    Paused,
    /// What happened, and whether to restart or leave.
    Over(Verdict),
}

/// The state of one Snake window.
pub struct Snake {
    choices: Choices,
    /// The name in the field that stands for the window's player, although they may be renamed.
    own_name: Option<Name>,
    preferences: Setting<Preferences>,
    profile: Profile<Records>,
    /// The seed of the next game.
    seed: u64,
    run: Option<Run>,
    phase: Phase,
    /// When the phase began.
    since: Duration,
    /// When the latest event happened.
    now: Duration,
    is_watched: bool,
    effects: Vec<Effect>,
}

impl Holdings for Records {
    fn read(db: &Db<'_>, player: &Name) -> players::Result<Self> {
        records::of(db, player)
    }
}

impl Screen for Snake {
    type Event = Event;
    type Command = Command;
    type Motion = Infallible;

    fn event_for(input: Input<Command>) -> Option<Event> {
        Some(match input {
            Input::Opened | Input::Tick => Event::Frame,
            Input::Watched(is_watched) => Event::Focus(is_watched),
            Input::Command(Command::Steer(way)) => Event::Turn(way, false),
            Input::Command(Command::SteerFromLeft(way)) => Event::Turn(way, true),
            Input::Command(Command::Suspend | Command::Pause) => Event::Pause,
            Input::Command(Command::Skip) => Event::Skip,
            Input::Command(Command::Leave) => Event::Leave,
            Input::Command(Command::General(general)) => Event::General(general),
            Input::Finished(report) => Event::Finished(report),
            Input::Pasted(_) | Input::Picture(_) | Input::Stored | Input::Errand(_) => return None,
        })
    }

    fn handle(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.advance(now.elapsed);
        self.apply(event);
        self.effects.extend(self.profile.take_job().map(Effect::Work));
        std::mem::take(&mut self.effects)
    }

    fn allows(&self, command: Command) -> bool {
        match command {
            // A turn that comes just after a crash must not move the focus from Restart to Quit.
            Command::Steer(_) | Command::SteerFromLeft(_) => !self.is_listening(self.now),
            Command::Suspend => self.is_steering(),
            Command::Pause => self.is_steering() || self.phase == Phase::Paused,
            Command::Skip => self.can_skip(),
            Command::Leave => matches!(self.phase, Phase::Over(_)),
            Command::General(_) => true,
        }
    }

    fn player(&self) -> Option<&Player> {
        Some(self.profile.player())
    }

    fn next_tick(&self) -> Option<Wake> {
        match self.phase {
            Phase::Start => self.is_moving().then_some(Wake::ForDecoration),
            Phase::Countdown(_) | Phase::Running => Some(Wake::EveryFrame),
            Phase::Paused => None,
            Phase::Over(_) => (self.since + GRACE).checked_sub(self.now).map(Wake::After),
        }
    }
}

impl Snake {
    /// The start screen. The first game has this seed, and each later one the next. This waits for
    /// the disk.
    pub fn new(club: &Club, seed: u64) -> Self {
        let profile = Profile::<Records>::load(club, Whose::TheWindows);
        let preferences = Setting::<Preferences>::open(club);
        let mut snake = Self {
            choices: Choices { name: profile.name_to_offer(), options: preferences.options },
            own_name: Name::new(&profile.name_to_offer()),
            preferences,
            profile,
            seed,
            run: None,
            phase: Phase::Start,
            since: Duration::ZERO,
            now: Duration::ZERO,
            is_watched: true,
            effects: Vec::new(),
        };
        snake.demonstrate();
        snake
    }

    /// What is being shown.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The game on the field.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The answers of the start screen.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// Every player, for the name to be chosen among.
    pub fn known_players(&self) -> &[Player] {
        self.profile.known()
    }

    /// The kind of game that they choose.
    pub fn options(&self) -> &Options {
        &self.choices.options
    }

    /// The best scores with some options, the best first.
    pub fn records(&self, options: &Options) -> &[Entry] {
        self.profile.table(*options)
    }

    /// Whether there is a last game to watch.
    pub fn has_last_game(&self) -> bool {
        self.profile.last_game().is_some()
    }

    /// Whether there is a best game to watch for the answers of the start screen.
    pub fn has_best_game(&self) -> bool {
        self.profile.best_game(self.choices.options).is_some()
    }

    /// Whether [`Event::Skip`] would do anything.
    pub fn can_skip(&self) -> bool {
        self.run.as_ref().is_some_and(Run::can_skip)
    }

    /// Whether a snake moves as time passes.
    pub fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Start => self.is_watched && self.now < self.since + DEMONSTRATION,
            Phase::Countdown(_) | Phase::Running => true,
            Phase::Paused | Phase::Over(_) => false,
        }
    }

    /// Who is steering, unless people are, and the scores. On the start screen, the game's name.
    pub fn scoreboard(&self) -> Vec<Text> {
        let Some(run) = self.run().filter(|_| self.phase != Phase::Start) else {
            return vec![text!("snake-name")];
        };
        let record = self.records(&run.replay.options).first().map_or(0, |entry| entry.score);
        let (driver, best) = match run.driver {
            // A record shows as broken at once, not only when the game ends.
            Driver::People => (None, record.max(run.score(0))),
            Driver::Autopilot => (Some(text!("snake-autopilot")), record),
            Driver::Recording => (Some(text!("snake-replay")), record),
        };
        let scores = match run.game.snakes() {
            [snake] => {
                text!("snake-scores", score = run.score(0), length = snake.body.len(), best = best)
            }
            _ => text!("snake-duel-scores", first = run.score(0), second = run.score(1)),
        };
        driver.into_iter().chain([scores]).collect()
    }

    fn is_steering(&self) -> bool {
        matches!(self.phase, Phase::Countdown(_) | Phase::Running)
    }

    /// Whether a card is up and takes an answer, so long after the window opened.
    pub fn is_listening(&self, now: Duration) -> bool {
        match self.phase {
            Phase::Start | Phase::Paused => true,
            Phase::Over(_) => now >= self.since + GRACE,
            Phase::Countdown(_) | Phase::Running => false,
        }
    }

    fn apply(&mut self, event: Event) {
        let is_steering = self.is_steering();
        match event {
            Event::Turn(direction, is_from_left) if is_steering => {
                if let Some(run) = &mut self.run {
                    run.queue(direction, is_from_left);
                }
            }
            Event::Pause if is_steering => self.pause(),
            Event::Pause if self.phase == Phase::Paused => self.count_down(),
            Event::Focus(is_watched) => {
                self.is_watched = is_watched;
                if is_watched {
                    self.profile.refresh();
                } else if is_steering {
                    self.pause();
                }
            }
            Event::Finished(report) => self.profile.receive(&report),
            Event::PointerMoved if self.phase == Phase::Start => self.since = self.now,
            Event::Skip => {
                if let Some(run) = self.run.as_mut().filter(|run| run.can_skip()) {
                    run.skip();
                    self.count_down();
                }
            }
            Event::General(general) => {
                if general == General::Quit {
                    self.give_up();
                }
                self.effects.push(general.effect());
            }
            answer if self.is_listening(self.now) => self.take_answer(answer),
            _ => {}
        }
    }

    /// Applies an event that comes from a card.
    fn take_answer(&mut self, answer: Event) {
        match answer {
            Event::Choose(choices) if self.phase == Phase::Start => {
                let is_another_game = choices.options != self.choices.options;
                self.choices = choices;
                if is_another_game {
                    self.demonstrate();
                }
            }
            Event::Play => {
                if let Some(name) = Name::new(&self.choices.name)
                    && self.own_name.as_ref() != Some(&name)
                {
                    self.profile.switch_to(&name);
                    self.own_name = Some(name);
                }
                self.begin(Driver::People);
            }
            Event::Autopilot => self.begin(Driver::Autopilot),
            Event::Again => match &self.run {
                Some(run) if run.driver == Driver::Recording => {
                    self.watch(Some(run.replay.clone()))
                }
                Some(run) => self.begin(run.driver),
                None => {}
            },
            Event::WatchLast => self.watch(self.profile.last_game().cloned()),
            Event::WatchBest => self.watch(self.profile.best_game(self.choices.options).cloned()),
            Event::Leave => {
                self.give_up();
                self.demonstrate();
            }
            _ => {}
        }
    }

    /// Lets the time up to `now` pass.
    fn advance(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.now);
        self.now = now;
        if let Phase::Countdown(_) = self.phase {
            let counted = now.saturating_sub(self.since).div_duration_f64(COUNT) as u32;
            self.phase = match COUNT_FROM.saturating_sub(counted) {
                0 => Phase::Running,
                left => Phase::Countdown(left),
            };
        } else if self.is_moving() {
            self.advance_run(elapsed);
        }
    }

    fn advance_run(&mut self, elapsed: Duration) {
        let Some(run) = &mut self.run else { return };
        let eaten = run.eaten();
        run.advance(elapsed);
        if self.phase == Phase::Start {
            if run.is_over() {
                let next = Replay::new(self.choices.options, run.replay.seed.wrapping_add(1));
                self.run = Run::new(next, Driver::Autopilot);
            }
            return;
        }
        if run.eaten() > eaten {
            self.effects.push(Effect::Sound(Sound::Pill));
        }
        if run.is_over() {
            self.finish();
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.since = self.now;
    }

    fn count_down(&mut self) {
        self.enter(Phase::Countdown(COUNT_FROM));
    }

    fn pause(&mut self) {
        if let Some(run) = &mut self.run {
            run.forget_turns();
        }
        self.enter(Phase::Paused);
    }

    /// Goes to the start screen.
    fn demonstrate(&mut self) {
        // The seed is far from the next game's, whose field it must not give away.
        self.run = Run::new(Replay::new(self.choices.options, !self.seed), Driver::Autopilot);
        self.enter(Phase::Start);
    }

    fn begin(&mut self, driver: Driver) {
        let options = self.choices.options;
        self.preferences.change(move |preferences| preferences.options = options);
        self.run = Run::new(Replay::new(options, self.seed), driver);
        self.seed = self.seed.wrapping_add(1);
        self.count_down();
    }

    fn watch(&mut self, replay: Option<Replay>) {
        if let Some(run) = replay.and_then(|replay| Run::new(replay, Driver::Recording)) {
            self.run = Some(run);
            self.count_down();
        }
    }

    /// A game that is left before its end still counts, if it has a score.
    fn give_up(&mut self) {
        let is_under_way = self.is_steering() || self.phase == Phase::Paused;
        if is_under_way && self.run().is_some_and(|run| run.score(0) > 0) {
            self.enter_records();
        }
    }

    /// Keeps a game that people played, and gives its place if it has one.
    fn enter_records(&mut self) -> Option<usize> {
        let run = self.run.as_ref().filter(|run| run.driver == Driver::People)?;
        let game = Played::new(&run.replay, run.score(0));
        let player = self.profile.name().clone();
        let place = self.profile.enter(&player, &game);
        self.profile.store(move |db, player| games::add(db, player, &game));
        place
    }

    fn finish(&mut self) {
        let place = self.enter_records();
        let Some(run) = &self.run else { return };
        let outcome = run.game.outcome();
        if outcome == Some(Outcome::Crashed) {
            self.effects.push(Effect::Sound(Sound::Crash));
        }
        let people = if run.replay.options.seats == Seats::TwoPeople { 2 } else { 1 };
        let has_a_person_survived =
            run.game.snakes().iter().take(people).any(|snake| snake.crash.is_none());
        if outcome.is_some() && has_a_person_survived {
            self.effects.push(Effect::Sound(Sound::Win));
        }
        self.enter(Phase::Over(Verdict::of(run, place)));
    }
}
