//! Play on the field, and its passage through time.

use std::time::Duration;

use players::Name;
use snake::duel::Round;
use snake::play::{Mode, Pill, Play};
use snake::replay::Replay;
use snake::{Cell, Direction};

use super::seats::{Keys, Start};
use super::spot::Spot;
use super::steering::Steering;
use super::words;

/// A longer gap between frames is a stall, which brings one step at most.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// How much of a replay is left to watch after skipping to its ending.
const ENDING: Duration = Duration::from_secs(10);

/// Computers that are left alone on the field play at no slower a step than this.
const COMPUTERS_STEP: Duration = Duration::from_millis(70);

/// Who steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// Whoever has each seat.
    People,
    /// The computer alone.
    Autopilot,
    /// A replay.
    Recording,
}

/// A pill that is still being swallowed.
#[derive(Clone, Copy)]
pub struct Meal {
    /// Who ate it.
    pub snake: usize,
    /// At which step.
    pub step: u64,
    /// The pill as it lay.
    pub pill: Pill,
}

/// Play and its clock.
pub struct Run {
    /// The play after its latest step.
    pub play: Play,
    /// The same before it, from which things slide.
    pub before: Play,
    /// Who steers.
    pub driver: Driver,
    /// It as it is kept.
    pub replay: Replay,
    /// The player in each seat of a match.
    pub names: Vec<Option<Name>>,
    /// The pills that are still being swallowed.
    pub meals: Vec<Meal>,
    /// The step at which each snake that is out of a round crashed.
    pub crashes: Vec<(usize, u64)>,
    steering: Vec<Steering>,
    /// The time since the latest step.
    waited: Duration,
    /// Whether the autopilot has given up, or the recording run out.
    halted: bool,
    /// Whether anybody has tried to steer in this round.
    is_attended: bool,
}

impl Run {
    /// A swallow has died away after this many steps.
    pub const SWALLOW_STEPS: u64 = 18;

    /// The play of a replay, which has no steps yet unless it is to be watched.
    pub(super) fn new(replay: Replay, driver: Driver, names: Vec<Option<Name>>) -> Option<Self> {
        let play = replay.start()?;
        let steering = |snake| Steering::new(&play, &replay, snake, driver != Driver::Autopilot);
        Some(Self {
            steering: (0..play.snakes().len()).map(steering).collect(),
            before: play.clone(),
            play,
            driver,
            replay,
            names,
            meals: Vec::new(),
            crashes: Vec::new(),
            waited: Duration::ZERO,
            halted: false,
            is_attended: false,
        })
    }

    /// The present round, in a match.
    pub fn round(&self) -> Option<&Round> {
        if let Play::Duel(duel) = &self.play { Some(duel.round()) } else { None }
    }

    /// What to show at each snake's start, in a round that has yet to begin.
    pub fn starts(&self) -> Vec<Start> {
        let (Play::Duel(duel), Mode::Duel(_, party)) = (&self.play, self.replay.mode) else {
            return Vec::new();
        };
        let start = |seat| Start {
            corner: duel.round().arena().corner(seat, duel.number()),
            name: words::snake(&self.names, seat),
            seat: party.seats[seat],
            keys: Keys::of_seat(party, seat).filter(|_| self.driver == Driver::People),
        };
        (0..party.snakes).filter(|_| duel.round().steps() == 0).map(start).collect()
    }

    /// Where a card can stand without hiding a head or, in a match, the last crash.
    pub fn clear_spot(&self) -> Spot {
        let snakes = self.play.snakes();
        let heads: Vec<_> = match self.crashes.last().filter(|_| self.round().is_some()) {
            Some(&(last, _)) => vec![snakes[last].body[0]],
            None => snakes.iter().map(|snake| snake.body[0]).collect(),
        };
        Spot::clear_of(&heads, self.play.field())
    }

    /// How far the snakes have come from their last cells to their present ones, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.before.steps() == self.play.steps() || self.has_stopped() {
            1.0
        } else {
            self.waited.div_duration_f64(self.step_time()).min(1.0)
        }
    }

    /// The pills that the snakes have eaten between them.
    pub(super) fn eaten(&self) -> u32 {
        self.play.snakes().iter().map(|snake| snake.eaten).sum()
    }

    pub(super) fn is_over(&self) -> bool {
        self.halted || self.play.is_over()
    }

    /// Whether it is over, or between two rounds.
    pub(super) fn has_stopped(&self) -> bool {
        self.is_over() || self.round().is_some_and(Round::is_over)
    }

    /// Whether a person steers a snake.
    pub(super) fn is_person(&self, snake: usize) -> bool {
        self.steering[snake].is_person()
    }

    /// Whether people have seats in a round and none of them has touched a key.
    pub(super) fn is_deserted(&self) -> bool {
        self.driver == Driver::People
            && !self.is_attended
            && self.steering.iter().any(Steering::is_person)
    }

    /// Sets the next round out.
    pub(super) fn go_on(&mut self) {
        if let Play::Duel(duel) = &mut self.play {
            duel.go_on();
        }
        self.before = self.play.clone();
        self.meals.clear();
        self.crashes.clear();
        self.forget_turns();
        self.waited = Duration::ZERO;
        self.is_attended = false;
    }

    /// Makes the first step due, so that the key that starts is answered at once.
    pub(super) fn hurry(&mut self) {
        self.waited = self.step_time();
    }

    /// Queues a turn for the snake of some keys, or with none for the first person's.
    pub(super) fn turn(&mut self, turn: Direction, keys: Option<Keys>) {
        let snake = match (self.replay.mode, keys) {
            (Mode::Duel(_, party), Some(keys)) => keys.seat_in(party),
            _ => self.steering.iter().position(Steering::is_person),
        };
        if let Some(snake) = snake {
            self.steering[snake].queue(turn, self.play.snakes()[snake].heading);
            self.is_attended = true;
        }
    }

    /// Turns the first person's snake to the side on which a cell lies.
    pub(super) fn aim(&mut self, (x, y): Cell) {
        let Some(index) = self.steering.iter().position(Steering::is_person) else { return };
        let snake = &self.play.snakes()[index];
        let heading = self.steering[index].last_turn().unwrap_or(snake.heading);
        let (head_x, head_y) = snake.body[0];
        let turn = match heading {
            Direction::Left | Direction::Right if y < head_y => Direction::Up,
            Direction::Left | Direction::Right if y > head_y => Direction::Down,
            Direction::Up | Direction::Down if x < head_x => Direction::Left,
            Direction::Up | Direction::Down if x > head_x => Direction::Right,
            straight_on => straight_on,
        };
        self.turn(turn, None);
    }

    pub(super) fn forget_turns(&mut self) {
        self.steering.iter_mut().for_each(Steering::forget);
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.waited +=
            if elapsed <= LONGEST_FRAME { elapsed } else { elapsed.min(self.step_time()) };
        while !self.has_stopped() && self.waited >= self.step_time() {
            self.waited -= self.step_time();
            self.step();
        }
    }

    /// Whether this is a replay that has yet to reach its ending.
    pub(super) fn can_skip(&self) -> bool {
        let left = (self.replay.steps() as u64).saturating_sub(self.play.steps()) as f64;
        self.driver == Driver::Recording
            && !self.is_over()
            && left > ENDING.div_duration_f64(self.step_time())
    }

    pub(super) fn skip(&mut self) {
        while self.can_skip() {
            if self.has_stopped() {
                self.go_on();
            }
            self.step();
        }
        self.waited = Duration::ZERO;
    }

    fn step_time(&self) -> Duration {
        let time = self.replay.mode.step_time(self.eaten());
        let is_a_person_in = match self.round() {
            Some(round) => round.survivors().any(|seat| self.is_person(seat)),
            None => self.is_person(0),
        };
        if is_a_person_in { time } else { time.min(COMPUTERS_STEP) }
    }

    fn step(&mut self) {
        let Some(headings) = self.next_headings() else {
            self.halted = true;
            return;
        };
        self.before.clone_from(&self.play);
        self.play.step(&headings);
        let step = self.play.steps();
        self.meals.retain(|meal| step - meal.step < Self::SWALLOW_STEPS);
        for (snake, (was, is)) in self.before.snakes().iter().zip(self.play.snakes()).enumerate() {
            let eaten = self.before.pills().into_iter().find(|pill| pill.cell == is.body[0]);
            self.meals.extend(eaten.filter(|_| is.eaten > was.eaten).map(|pill| Meal {
                snake,
                step,
                pill,
            }));
            self.crashes.extend((was.crash != is.crash).then_some((snake, step)));
        }
        if self.driver == Driver::People {
            self.replay.add_step(&headings);
        }
    }

    /// Each snake's next heading, unless the recording has run out or the autopilot given up.
    fn next_headings(&mut self) -> Option<Vec<Direction>> {
        if self.driver == Driver::Recording {
            return self.replay.step(self.play.steps() as usize);
        }
        let snakes = self.steering.iter_mut().zip(self.play.snakes());
        snakes.map(|(steering, snake)| steering.next(&self.play, snake.heading)).collect()
    }
}
