//! The Snake screen: its phases, and what each event does in them.

use std::convert::Infallible;
use std::time::Duration;

use messages::Text;
use players::roster::Player;
use players::{Club, Name};
use snake::Direction;
use snake::replay::Replay;

use super::choices::{Choices, Kind};
use super::command::Command;
use super::event::{Effect, Event, Tab};
use super::holdings::{self, Holdings};
use super::lobby::Lobby;
use super::phase::Phase;
use super::run::{Driver, Run};
use super::scoreboard::Scoreboard;
use super::verdict::Verdict;
use super::{caption, seats, sounds};
use crate::shell::{General, Input, Now, Profile, Screen, Wake, Whose};

/// The first number of a countdown.
const COUNT_FROM: u32 = 3;

/// Each number lasts this long.
const COUNT: Duration = Duration::from_millis(500);

/// The question at the end takes no answer for this long, so that play cannot spill into it.
const GRACE: Duration = Duration::from_millis(400);

/// The end of a round stays on show this long.
const BREAK: Duration = Duration::from_millis(2200);

/// The autopilot beside a menu rests when left alone this long, to cost nothing.
const DEMONSTRATION: Duration = Duration::from_secs(20);

/// The state of one Snake window.
pub struct Snake {
    lobby: Lobby,
    profile: Profile<Holdings>,
    readings: usize,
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

impl Screen for Snake {
    type Event = Event;
    type Command = Command;
    type Motion = Infallible;

    fn event_for(input: Input<Command>) -> Option<Event> {
        Some(match input {
            Input::Opened | Input::Tick => Event::Frame,
            Input::Watched(is_watched) => Event::Focus(is_watched),
            Input::Command(Command::Steer(way, keys)) => Event::Turn(way, keys),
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
            // No turn takes the focus from Restart to the quiet buttons, which Tab reaches.
            Command::Steer(Direction::Up | Direction::Down, _)
                if matches!(self.phase, Phase::Over(_)) =>
            {
                true
            }
            // A turn that comes just after a crash must not move the focus from Restart to Quit.
            Command::Steer(..) => self.phase == Phase::Ready || !self.is_listening(),
            Command::Suspend => self.is_under_way(),
            Command::Pause => self.is_under_way() || self.phase == Phase::Paused,
            Command::Skip => self.can_skip(),
            Command::Leave => matches!(self.phase, Phase::Over(_) | Phase::Menu(_)),
            Command::General(_) => true,
        }
    }

    fn player(&self) -> Option<&Player> {
        Some(self.profile.player())
    }

    fn next_tick(&self) -> Option<Wake> {
        let after = |time: Duration| (self.since + time).checked_sub(self.now).map(Wake::After);
        match self.phase {
            Phase::Menu(_) => self.is_moving().then_some(Wake::ForDecoration),
            Phase::Countdown(left) => after(COUNT * (COUNT_FROM + 1 - left)),
            Phase::Running => Some(Wake::EveryFrame),
            Phase::Ready | Phase::Paused => None,
            Phase::Break => after(BREAK),
            Phase::Over(_) => after(GRACE),
        }
    }
}

impl Snake {
    /// The field of the last way to play, with the snake waiting. The first game has this seed, and
    /// each later one the next. This waits for the disk.
    pub fn new(club: &Club, seed: u64) -> Self {
        let profile = Profile::<Holdings>::load(club, Whose::TheWindows);
        let mut snake = Self {
            lobby: Lobby::open(club, &profile),
            profile,
            readings: 0,
            seed,
            run: None,
            phase: Phase::Ready,
            since: Duration::ZERO,
            now: Duration::ZERO,
            is_watched: true,
            effects: Vec::new(),
        };
        snake.set_out(snake.kind());
        snake
    }

    /// What is being shown.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The play on the field.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The way to play that was chosen last.
    pub fn kind(&self) -> Kind {
        self.lobby.kind()
    }

    /// The answers of the menus.
    pub fn choices(&self) -> &Choices {
        &self.lobby.choices
    }

    /// Every player, for a name to be chosen among.
    pub fn known_players(&self) -> &[Player] {
        self.profile.known()
    }

    /// The records, and the player's gardens and matches.
    pub fn holdings(&self) -> &Holdings {
        &self.profile
    }

    /// A number that changes whenever those have been read again.
    pub fn readings(&self) -> usize {
        self.readings
    }

    /// Whether [`Event::Skip`] would do anything.
    pub fn can_skip(&self) -> bool {
        self.run.as_ref().is_some_and(Run::can_skip)
    }

    /// Whether a snake moves as time passes.
    pub fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Menu(_) => self.is_watched && self.now < self.since + DEMONSTRATION,
            _ => self.is_under_way(),
        }
    }

    /// What the field's frame says. Beside a menu it says nothing.
    pub fn scoreboard(&self) -> Option<Scoreboard> {
        let run = self.run().filter(|_| !matches!(self.phase, Phase::Menu(_)))?;
        Some(Scoreboard::of(run, &self.profile.records, self.profile.name().as_str()))
    }

    /// The line under the field.
    pub fn caption(&self) -> Option<Text> {
        caption::of(&self.phase, self.run()?)
    }

    /// Whether buttons are up and take an answer.
    pub fn is_listening(&self) -> bool {
        match self.phase {
            Phase::Over(_) => self.now >= self.since + GRACE,
            _ => !self.is_under_way(),
        }
    }

    fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Countdown(_) | Phase::Running | Phase::Break)
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Turn(way, keys) => self.steer(|run| run.turn(way, Some(keys))),
            Event::Swipe(way) => self.steer(|run| run.turn(way, None)),
            Event::Aim(cell) => self.steer(|run| run.aim(cell)),
            Event::Pause if self.is_under_way() => self.pause(),
            Event::Pause if self.phase == Phase::Paused => self.count_down(),
            Event::Focus(is_watched) => {
                self.is_watched = is_watched;
                if is_watched {
                    self.profile.refresh();
                } else if self.is_under_way() {
                    self.pause();
                }
            }
            Event::Finished(report) => {
                self.profile.receive(&report);
                self.readings += 1;
                self.keep_to_open_gardens();
            }
            Event::PointerMoved if matches!(self.phase, Phase::Menu(_)) => self.since = self.now,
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
            answer if self.is_listening() => self.take_answer(answer),
            _ => {}
        }
    }

    /// Applies an event that comes from a button.
    fn take_answer(&mut self, answer: Event) {
        let is_among_gardens = self.phase == Phase::Menu(Tab::Gardens);
        match answer {
            Event::Open(tab) => {
                self.give_up();
                self.lobby.take_the_name(&mut self.profile);
                self.demonstrate(tab);
            }
            Event::Choose(choices) => self.choose(*choices),
            Event::Classic => self.play(Kind::Classic),
            Event::Play if is_among_gardens => self.play(Kind::Gardens),
            Event::Play if self.phase == Phase::Menu(Tab::Duel) => self.play(Kind::Duel),
            Event::Play | Event::Leave => self.play(self.kind()),
            Event::Onward if self.profile.gardens.is_open(self.lobby.choices.garden + 1) => {
                self.lobby.choices.garden += 1;
                self.play(Kind::Gardens);
            }
            Event::Again => match self.run().map(|run| run.driver) {
                Some(Driver::Recording) => self.watch_again(),
                Some(Driver::Autopilot) => self.watch_the_autopilot(),
                _ => self.play(self.kind()),
            },
            Event::Autopilot => self.watch_the_autopilot(),
            Event::WatchAgain => self.watch_again(),
            Event::WatchLast => self.watch(self.profile.records.last_game().cloned(), Vec::new()),
            Event::WatchBest if is_among_gardens => {
                let best = self.profile.gardens.best(self.lobby.choices.garden);
                self.watch(best.map(|best| best.replay()), Vec::new());
            }
            Event::WatchBest => {
                self.watch(
                    self.profile.records.best_game(self.lobby.choices.options).cloned(),
                    Vec::new(),
                );
            }
            Event::WatchDuel(place) => {
                if let Some(duel) = self.profile.duels.get(place) {
                    self.watch(duel.replay(), duel.names.clone());
                }
            }
            Event::Quit => self.apply(Event::General(General::Quit)),
            _ => {}
        }
    }

    /// Takes a turn. The first starts a lone snake at once, and a match after a countdown.
    fn steer(&mut self, turn: impl FnOnce(&mut Run)) {
        let Some(run) = &mut self.run else { return };
        match self.phase {
            Phase::Countdown(_) | Phase::Running => turn(run),
            Phase::Ready => {
                self.seed = run.replay.seed.wrapping_add(1);
                if run.round().is_some() {
                    return self.count_down();
                }
                turn(run);
                run.hurry();
                self.enter(Phase::Running);
                self.advance_the_game(Duration::ZERO);
            }
            _ => {}
        }
    }

    /// Lets the time up to `now` pass.
    fn advance(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.now);
        let age = now.saturating_sub(self.since);
        self.now = now;
        match self.phase {
            Phase::Countdown(_) => {
                self.phase = match COUNT_FROM.saturating_sub(age.div_duration_f64(COUNT) as u32) {
                    0 => Phase::Running,
                    left => Phase::Countdown(left),
                };
            }
            Phase::Break if age >= BREAK => self.next_round(),
            Phase::Running => self.advance_the_game(elapsed),
            Phase::Menu(_) if self.is_moving() => self.advance_the_demonstration(elapsed),
            _ => {}
        }
    }

    fn advance_the_game(&mut self, elapsed: Duration) {
        let Some(run) = &mut self.run else { return };
        let step = run.play.steps();
        run.advance(elapsed);
        self.effects.extend(sounds::since(step, run).into_iter().map(Effect::Sound));
        if run.is_over() {
            let place = holdings::keep(run, &mut self.profile);
            let verdict = Verdict::of(run, place, &self.profile);
            self.enter(Phase::Over(verdict));
        } else if run.has_stopped() {
            self.enter(Phase::Break);
        }
    }

    fn advance_the_demonstration(&mut self, elapsed: Duration) {
        let Some(run) = &mut self.run else { return };
        run.advance(elapsed);
        if run.has_stopped() {
            let next = Replay::new(run.replay.mode, run.replay.seed.wrapping_add(1));
            self.run = Run::new(next, Driver::Autopilot, Vec::new());
        }
    }

    /// A match that nobody is playing waits, rather than tie round after round.
    fn next_round(&mut self) {
        let Some(run) = &mut self.run else { return };
        let is_deserted = run.is_deserted();
        run.go_on();
        self.enter(if is_deserted { Phase::Ready } else { Phase::Countdown(COUNT_FROM) });
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.since = self.now;
    }

    fn count_down(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|run| run.has_stopped()) {
            run.go_on();
        }
        self.enter(Phase::Countdown(COUNT_FROM));
    }

    fn pause(&mut self) {
        if let Some(run) = &mut self.run {
            run.forget_turns();
        }
        self.enter(Phase::Paused);
    }

    /// Takes the answers of the menu on show, and remembers them.
    fn choose(&mut self, choices: Choices) {
        let Phase::Menu(tab) = self.phase else { return };
        if !choices.party.is_possible() || !self.profile.gardens.is_open(choices.garden) {
            return;
        }
        let shown = self.lobby.mode_beside(tab);
        self.lobby.choices = choices;
        if self.lobby.mode_beside(tab) != shown {
            self.lobby.remember(self.kind());
            self.demonstrate(tab);
        }
    }

    /// Shows a menu. The seed beside it is far from the next game's, which it must not give away.
    fn demonstrate(&mut self, tab: Tab) {
        self.run = Run::new(
            Replay::new(self.lobby.mode_beside(tab), !self.seed),
            Driver::Autopilot,
            Vec::new(),
        );
        self.enter(Phase::Menu(tab));
    }

    /// Another player may not have got as far as the chosen garden.
    fn keep_to_open_gardens(&mut self) {
        if !self.profile.gardens.is_open(self.lobby.choices.garden) {
            self.lobby.choices.garden = self.profile.gardens.next();
            match self.phase {
                Phase::Ready if self.kind() == Kind::Gardens => self.set_out(Kind::Gardens),
                Phase::Menu(tab) => self.demonstrate(tab),
                _ => {}
            }
        }
    }

    fn play(&mut self, kind: Kind) {
        self.give_up();
        self.lobby.take_the_name(&mut self.profile);
        self.lobby.remember(kind);
        self.set_out(kind);
    }

    fn set_out(&mut self, kind: Kind) {
        let names = seats::players(
            self.lobby.choices.party,
            self.profile.name(),
            &self.lobby.choices.names,
        );
        self.run =
            Run::new(Replay::new(self.lobby.choices.mode(kind), self.seed), Driver::People, names);
        self.enter(Phase::Ready);
    }

    fn watch_the_autopilot(&mut self) {
        let replay = Replay::new(self.lobby.choices.mode(Kind::Classic), self.seed);
        self.run = Run::new(replay, Driver::Autopilot, Vec::new());
        self.seed = self.seed.wrapping_add(1);
        self.count_down();
    }

    fn watch_again(&mut self) {
        if let Some(run) = &self.run {
            self.watch(Some(run.replay.clone()), run.names.clone());
        }
    }

    fn watch(&mut self, replay: Option<Replay>, names: Vec<Option<Name>>) {
        if let Some(run) = replay.and_then(|replay| Run::new(replay, Driver::Recording, names)) {
            self.run = Some(run);
            self.count_down();
        }
    }

    /// A classic game that is left before its end still counts, if it has a score.
    fn give_up(&mut self) {
        let is_unfinished = self.is_under_way() || self.phase == Phase::Paused;
        if let Some(run) = self.run.as_ref().filter(|_| is_unfinished) {
            holdings::keep(run, &mut self.profile);
        }
    }
}
