//! Snake.
//!
//! The window hands each [`Event`] to [`Snake::handle`] with the time, and draws the [`Run`] and
//! the [`Phase`]. While [`Snake::is_moving`], it sends an [`Event::Frame`] for every frame.

mod event;
mod options;
mod records;
mod run;
mod scoreboard;
mod spot;
mod verdict;

use std::time::Duration;

use phrases::ToText;
use snake::Outcome;
use store::{Kept, Store};

pub use event::{Effect, Event};
pub use options::{Options, Question};
pub use records::{Entry, Replay};
pub use run::{Driver, Run};
pub use spot::Spot;
pub use verdict::Verdict;

use crate::Sound;
use records::Records;

/// Each of the three numbers of a countdown lasts this long.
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
    options: Options,
    /// The options of the last game begun.
    last_options: Kept<Options>,
    records: Kept<Records>,
    /// The seed of the next game.
    seed: u64,
    run: Option<Run>,
    phase: Phase,
    /// When the phase began, and when the time was last told.
    since: Duration,
    now: Duration,
    focused: bool,
    effects: Vec<Effect>,
}

impl Snake {
    /// The start screen. The first game has this seed, and each later one the next.
    pub fn new(store: Store, seed: u64) -> Self {
        let last_options = store.open::<Options>();
        let mut snake = Self {
            options: last_options.clone(),
            last_options,
            records: store.open(),
            seed,
            run: None,
            phase: Phase::Start,
            since: Duration::ZERO,
            now: Duration::ZERO,
            focused: true,
            effects: Vec::new(),
        };

        snake.demonstrate();
        snake
    }

    /// Applies an event that happened at `now`.
    pub fn handle(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.advance(now);
        let is_listening = self.is_listening(now);
        match (event, &self.phase) {
            (Event::Turn(direction, wasd), Phase::Countdown(_) | Phase::Running) => {
                self.run.iter_mut().for_each(|run| run.queue(direction, wasd));
            }
            (Event::Pause, Phase::Countdown(_) | Phase::Running) => self.pause(),
            (Event::Pause, Phase::Paused) => self.enter(Phase::Countdown(3)),
            (Event::Focus(focused), phase) => {
                self.focused = focused;
                if !focused && matches!(phase, Phase::Countdown(_) | Phase::Running) {
                    self.pause();
                }
            }
            (Event::Stir, Phase::Start) => self.since = now,
            (Event::Skip, _) if self.can_skip() => {
                self.run.iter_mut().for_each(Run::skip);
                self.enter(Phase::Countdown(3));
            }
            _ if !is_listening => {}
            (Event::Choose(options), Phase::Start) => {
                let changes_field = options.setting() != self.options.setting();
                self.options = options;
                if changes_field {
                    self.demonstrate();
                }
            }
            (Event::Play, _) => self.begin(Driver::People),
            (Event::Again, _) => match &self.run {
                Some(run) if run.driver == Driver::Recording => {
                    self.watch(Some(run.replay.clone()))
                }
                Some(run) => self.begin(run.driver),
                None => {}
            },
            (Event::Autopilot, _) => self.begin(Driver::Autopilot),
            (Event::WatchLast, _) => self.watch(self.records.last.clone()),
            (Event::WatchBest, _) => {
                self.watch(self.records.best.get(&self.options.setting()).cloned())
            }
            (Event::Leave, phase) => {
                if *phase == Phase::Paused && self.run().is_some_and(|run| run.score(0) > 0) {
                    self.enter_records();
                }
                self.demonstrate();
            }
            _ => {}
        }
        let troubles = [self.last_options.take_trouble(), self.records.take_trouble()];
        self.effects
            .extend(troubles.iter().flatten().map(|trouble| Effect::Warn(trouble.to_text())));
        std::mem::take(&mut self.effects)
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
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The best scores of a setting, the best first.
    pub fn records(&self, options: &Options) -> &[Entry] {
        self.records.tables.get(&options.setting()).map_or(&[], Vec::as_slice)
    }

    /// Whether there is a last game to watch.
    pub fn has_last_game(&self) -> bool {
        self.records.last.is_some()
    }

    /// Whether there is a best game to watch for the answers of the start screen.
    pub fn has_best_game(&self) -> bool {
        self.records.best.contains_key(&self.options.setting())
    }

    /// Whether a card is up and takes an answer at `now`.
    pub fn is_listening(&self, now: Duration) -> bool {
        match self.phase {
            Phase::Start | Phase::Paused => true,
            Phase::Over(_) => now >= self.since + GRACE,
            Phase::Countdown(_) | Phase::Running => false,
        }
    }

    /// Whether [`Event::Skip`] would do anything.
    pub fn can_skip(&self) -> bool {
        self.run.as_ref().is_some_and(Run::can_skip)
    }

    /// Whether frames are needed.
    pub fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Start => self.focused && self.now < self.since + DEMONSTRATION,
            Phase::Countdown(_) | Phase::Running => true,
            Phase::Paused | Phase::Over(_) => false,
        }
    }

    fn advance(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        let is_moving = self.is_moving();
        let Some(run) = self.run.as_mut().filter(|_| is_moving) else { return };
        if let Phase::Countdown(_) = self.phase {
            self.phase = match 3_u32
                .saturating_sub(now.saturating_sub(self.since).div_duration_f64(COUNT) as u32)
            {
                0 => Phase::Running,
                left => Phase::Countdown(left),
            };
            return;
        }
        let eaten = run.eaten();
        run.advance(elapsed);
        if run.eaten() > eaten && self.phase != Phase::Start {
            self.effects.push(Effect::Sound(Sound::Pill));
        }
        match self.phase {
            _ if !run.is_over() => {}
            Phase::Start => {
                self.run =
                    Run::new(&self.options, run.replay.seed.wrapping_add(1), Driver::Autopilot)
            }
            _ => self.finish(),
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.since) = (phase, self.now);
    }

    fn pause(&mut self) {
        self.run.iter_mut().for_each(Run::forget_turns);
        self.enter(Phase::Paused);
    }

    /// Its seed is far from the next game's, whose field it must not give away.
    fn demonstrate(&mut self) {
        self.run = Run::new(&self.options, !self.seed, Driver::Autopilot);
        self.enter(Phase::Start);
    }

    fn begin(&mut self, driver: Driver) {
        let options = self.options.clone();
        self.last_options.change(move |last| last.clone_from(&options));
        self.run = Run::new(&self.options, self.seed, driver);
        self.seed = self.seed.wrapping_add(1);
        self.enter(Phase::Countdown(3));
    }

    fn watch(&mut self, replay: Option<Replay>) {
        if let Some(run) = replay.and_then(Run::replaying) {
            self.run = Some(run);
            self.enter(Phase::Countdown(3));
        }
    }

    /// Keeps a game that people played, and gives its place if it has one.
    fn enter_records(&mut self) -> Option<usize> {
        let run = self.run.as_ref().filter(|run| run.driver == Driver::People)?;
        let (replay, score) = (run.replay.clone(), run.score(0));
        self.records.change(move |records| records.enter(&replay, score))
    }

    fn finish(&mut self) {
        let place = self.enter_records();
        let Some(run) = &self.run else { return };
        let (outcome, first) = (run.game.outcome(), &run.game.snakes()[0]);
        // Between two people, or with the first snake alive, a crash is somebody's win.
        let is_won = first.crash.is_none()
            || !run.replay.options.against_computer()
                && run.game.snakes().iter().any(|snake| snake.crash.is_none());
        let sounds = [
            (outcome == Some(Outcome::Crashed)).then_some(Sound::Crash),
            (outcome.is_some() && is_won).then_some(Sound::Win),
        ];
        self.effects.extend(sounds.into_iter().flatten().map(Effect::Sound));
        self.enter(Phase::Over(Verdict::of(run, place)));
    }
}
