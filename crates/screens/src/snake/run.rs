//! A game on the field: its clock, its queues of turns and whoever steers.

use std::collections::VecDeque;
use std::time::Duration;

use snake::{Autopilot, Cell, Direction, Game};

use super::records::POINTS_A_PILL;
use super::{Options, Replay};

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

    pub(super) fn new(options: &Options, seed: u64, driver: Driver) -> Option<Self> {
        let game = Game::new(options.setup(seed)).ok()?;
        let snakes = game.snakes().len();
        let is_piloted = |index| {
            driver == Driver::Autopilot
                || driver == Driver::People && index == 1 && options.against_computer()
        };
        Some(Self {
            driver,
            replay: Replay {
                seed,
                headings: vec![String::new(); snakes],
                options: options.clone(),
            },
            tails: tails(&game),
            swallows: Vec::new(),
            queues: Default::default(),
            pilots: (0..snakes)
                .map(|index| is_piloted(index).then(|| Autopilot::new(&game, index)))
                .collect(),
            waited: Duration::ZERO,
            halted: false,
            game,
        })
    }

    pub(super) fn replaying(replay: Replay) -> Option<Self> {
        let run = Self::new(&replay.options, replay.seed, Driver::Recording)?;
        Some(Self { replay, ..run })
    }

    /// A snake's score.
    pub fn score(&self, snake: usize) -> u32 {
        self.game.snakes().get(snake).map_or(0, |snake| snake.eaten * POINTS_A_PILL)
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
    pub(super) fn queue(&mut self, direction: Direction, wasd: bool) {
        let options = &self.replay.options;
        // Of two people, the one with WASD sits on the left, where the first snake starts.
        let snake = usize::from(options.is_duel() && !options.against_computer() && !wasd);
        let (queue, heading) = (&mut self.queues[snake], self.game.snakes()[snake].heading);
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
        let recorded = self.replay.headings.first().map_or(0, String::len) as u64;
        let left = recorded.saturating_sub(self.game.steps()) as f64;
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
        let headings: Option<Vec<_>> =
            (0..self.game.snakes().len()).map(|snake| self.heading(snake)).collect();
        let Some(headings) = headings else { return self.halted = true };
        let pill = self.game.pill();
        self.tails = tails(&self.game);
        self.game.step(&headings);
        let (snakes, steps) = (self.game.snakes(), self.game.steps());
        self.swallows.retain(|&(_, step)| steps - step < Self::SWALLOW_STEPS);
        self.swallows.extend(
            snakes
                .iter()
                .position(|snake| snake.body.front() == pill.as_ref())
                .map(|snake| (snake, steps)),
        );
        if self.driver == Driver::People {
            self.replay
                .headings
                .iter_mut()
                .zip(headings)
                .for_each(|(kept, heading)| kept.push(heading.key()));
        }
    }

    fn heading(&mut self, snake: usize) -> Option<Direction> {
        let straight_on = self.game.snakes()[snake].heading;
        match (self.driver, &mut self.pilots[snake]) {
            (Driver::Recording, _) => Direction::from_key(
                (*self.replay.headings.get(snake)?.as_bytes().get(self.game.steps() as usize)?)
                    .into(),
            ),
            (Driver::Autopilot, Some(pilot)) => pilot.steer(&self.game),
            (_, Some(pilot)) => pilot.steer(&self.game).or(Some(straight_on)),
            (_, None) => self.queues[snake].pop_front().or(Some(straight_on)),
        }
    }
}

fn tails(game: &Game) -> Vec<Cell> {
    game.snakes().iter().filter_map(|snake| snake.body.back().copied()).collect()
}
