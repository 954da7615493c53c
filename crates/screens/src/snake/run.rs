//! A game on the field: its clock, its queues of turns and whoever steers.

use std::collections::VecDeque;
use std::time::Duration;

use snake::options::Seats;
use snake::replay::Replay;
use snake::{Autopilot, Cell, Direction, Game, scoring};

use super::spot::Spot;

/// How many turns of a snake can wait for their steps.
const QUEUED_TURNS: usize = 2;

/// A longer gap between frames is a stall, which brings one step at most.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// How much of a replay is left to watch after skipping to its ending.
const ENDING: Duration = Duration::from_secs(10);

/// The autopilot is watched at no slower a step than this.
const AUTOPILOT_STEP: Duration = Duration::from_millis(70);

/// Who steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// One person or two, or one and the computer.
    People,
    /// The autopilot alone.
    Autopilot,
    /// A replay.
    Recording,
}

/// A game and its passage through time.
pub struct Run {
    /// The game after its latest step.
    pub game: Game,
    /// Who steers.
    pub driver: Driver,
    /// The game as it is kept.
    pub replay: Replay,
    /// Where each tail was before the latest step.
    pub tails: Vec<Cell>,
    /// The snake and the step of each pill that is still being swallowed.
    pub swallows: Vec<(usize, u64)>,
    queues: [VecDeque<Direction>; 2],
    pilots: Vec<Option<Autopilot>>,
    /// The time since the latest step.
    waited: Duration,
    /// Whether the autopilot has given up, or the recording run out.
    halted: bool,
}

impl Run {
    /// A swallow has died away after this many steps.
    pub const SWALLOW_STEPS: u64 = 18;

    /// The game of a replay, which has no steps yet unless it is to be watched.
    pub(super) fn new(replay: Replay, driver: Driver) -> Option<Self> {
        let game = replay.start()?;
        let pilot = |snake| {
            let is_piloted = match driver {
                Driver::Autopilot => true,
                Driver::People => snake == 1 && replay.options.seats == Seats::AgainstComputer,
                Driver::Recording => false,
            };
            is_piloted.then(|| Autopilot::new(&game, snake))
        };
        Some(Self {
            driver,
            tails: tails(&game),
            swallows: Vec::new(),
            queues: Default::default(),
            pilots: (0..game.snakes().len()).map(pilot).collect(),
            waited: Duration::ZERO,
            halted: false,
            replay,
            game,
        })
    }

    /// A snake's score.
    pub fn score(&self, snake: usize) -> u32 {
        scoring::score(&self.game, snake)
    }

    /// Where a card can stand without hiding a head.
    pub fn clear_spot(&self) -> Spot {
        Spot::clear_in(&self.game)
    }

    /// How far the snakes have come from their last cells to their present ones, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.game.steps() == 0 || self.is_over() {
            1.0
        } else {
            self.waited.div_duration_f64(self.step_time())
        }
    }

    /// The pills that the snakes have eaten between them.
    pub(super) fn eaten(&self) -> u32 {
        self.game.snakes().iter().map(|snake| snake.eaten).sum()
    }

    pub(super) fn is_over(&self) -> bool {
        self.halted || self.game.outcome().is_some()
    }

    /// A turn that changes nothing, or reverses, takes no place in the queue.
    pub(super) fn queue(&mut self, direction: Direction, is_from_left: bool) {
        // Of two people, the one with WASD sits on the left, where the first snake starts.
        let snake = usize::from(self.replay.options.seats == Seats::TwoPeople && !is_from_left);
        let queue = &mut self.queues[snake];
        let heading = self.game.snakes()[snake].heading;
        let last = queue.back().copied().unwrap_or(heading);
        if queue.len() < QUEUED_TURNS && direction != last && direction != last.opposite() {
            queue.push_back(direction);
        }
    }

    pub(super) fn forget_turns(&mut self) {
        self.queues = Default::default();
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.waited +=
            if elapsed <= LONGEST_FRAME { elapsed } else { elapsed.min(self.step_time()) };
        while !self.is_over() && self.waited >= self.step_time() {
            self.waited -= self.step_time();
            self.step();
        }
    }

    /// Whether this is a replay that has yet to reach its ending.
    pub(super) fn can_skip(&self) -> bool {
        let left = (self.replay.steps() as u64).saturating_sub(self.game.steps()) as f64;
        self.driver == Driver::Recording
            && !self.is_over()
            && left > ENDING.div_duration_f64(self.step_time())
    }

    pub(super) fn skip(&mut self) {
        while self.can_skip() {
            self.step();
        }
        self.waited = Duration::ZERO;
    }

    fn step_time(&self) -> Duration {
        let time = self.replay.options.step_time(self.eaten());
        if self.driver == Driver::Autopilot { time.min(AUTOPILOT_STEP) } else { time }
    }

    fn step(&mut self) {
        let Some(headings) = self.next_headings() else {
            self.halted = true;
            return;
        };
        let pill = self.game.pill();
        self.tails = tails(&self.game);
        self.game.step(&headings);
        let steps = self.game.steps();
        self.swallows.retain(|&(_, step)| steps - step < Self::SWALLOW_STEPS);
        let mut heads = self.game.snakes().iter().map(|snake| snake.body.front());
        if let Some(eater) = heads.position(|head| head == pill.as_ref()) {
            self.swallows.push((eater, steps));
        }
        if self.driver == Driver::People {
            self.replay.add_step(&headings);
        }
    }

    /// Each snake's next heading, unless the recording has run out or the autopilot given up.
    fn next_headings(&mut self) -> Option<Vec<Direction>> {
        if self.driver == Driver::Recording {
            return self.replay.step(self.game.steps() as usize);
        }
        (0..self.game.snakes().len()).map(|snake| self.next_heading(snake)).collect()
    }

    fn next_heading(&mut self, snake: usize) -> Option<Direction> {
        let straight_on = self.game.snakes()[snake].heading;
        match &mut self.pilots[snake] {
            Some(pilot) if self.driver == Driver::Autopilot => pilot.steer(&self.game),
            Some(pilot) => pilot.steer(&self.game).or(Some(straight_on)),
            None => self.queues[snake].pop_front().or(Some(straight_on)),
        }
    }
}

fn tails(game: &Game) -> Vec<Cell> {
    game.snakes().iter().filter_map(|snake| snake.body.back().copied()).collect()
}
