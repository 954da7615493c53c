//! A snake's way through a garden, a step at a time.

use super::plan::Garden;
use crate::cells::distance;
use crate::play::{Flavour, Pill};
use crate::setup::Dice;
use crate::{Cell, Crash, Direction, Snake};

/// A golden pill counts as so many.
const GOLDEN_WORTH: u32 = 3;

/// It appears within so many cells of the head, so that it can be reached in time.
const GOLDEN_REACH: i32 = 12;

/// A pill that shortens takes off so many cells.
const SHORTENING: usize = 6;

/// A special pill comes with one plain pill in so many.
const SPECIAL_EVERY: u32 = 4;

/// A hedgehog does not walk in front of a head that is within so many cells.
const SHYNESS: usize = 3;

/// A garden being played. It follows from its turns alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    garden: Garden,
    snake: Snake,
    pills: Vec<Pill>,
    /// How many plain pills have been eaten.
    meals: u32,
    /// How many cells each hedgehog has walked.
    walked: Vec<usize>,
    steps: u64,
    dice: Dice,
}

impl Walk {
    /// A garden before its first step.
    pub fn new(garden: Garden) -> Self {
        let mut walk = Self {
            snake: Snake::straight(garden.start, Direction::Right),
            pills: Vec::new(),
            meals: 0,
            walked: vec![0; garden.rounds.len()],
            steps: 0,
            dice: Dice::new(garden.number as u64),
            garden,
        };
        walk.place(Flavour::Plain);
        walk
    }

    /// Its garden.
    pub fn garden(&self) -> &Garden {
        &self.garden
    }

    /// The snake.
    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// The pills that lie in it.
    pub fn pills(&self) -> &[Pill] {
        &self.pills
    }

    /// How many steps have been tried.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Where each hedgehog is.
    pub fn hedgehogs(&self) -> impl Iterator<Item = Cell> {
        self.garden
            .rounds
            .iter()
            .zip(&self.walked)
            .map(|(round, walked)| round[walked % round.len()])
    }

    /// How many pills are left to eat before the gate opens.
    pub fn pills_left(&self) -> u32 {
        self.garden.pills.saturating_sub(self.snake.eaten)
    }

    /// The stars that it has earned, once the snake is through the gate.
    pub fn stars(&self) -> Option<u32> {
        (self.snake.body[0] == self.garden.gate).then(|| self.garden.stars(self.steps))
    }

    /// Whether the snake has got out or crashed.
    pub fn is_over(&self) -> bool {
        self.snake.crash.is_some() || self.stars().is_some()
    }

    /// Moves the snake, and then the hedgehogs.
    pub fn step(&mut self, heading: Direction) {
        if self.is_over() {
            return;
        }
        self.steps += 1;
        self.snake.turn(heading);
        let target = self.burrows_exit().unwrap_or(self.snake.heading.from(self.snake.body[0]));
        self.snake.crash = self.crash_on(target);
        if self.snake.crash.is_some() {
            return;
        }
        self.snake.advance(target);
        if let Some(place) = self.pills.iter().position(|pill| pill.cell == target) {
            let pill = self.pills.remove(place);
            self.eat(pill.flavour);
        }
        self.pills.retain_mut(Pill::age);
        if self.steps.is_multiple_of(2) {
            self.move_hedgehogs();
        }
    }

    /// Where the head will come out, if it has just gone into a burrow.
    pub(super) fn burrows_exit(&self) -> Option<Cell> {
        self.garden.other_end(self.snake.body[0]).filter(|&end| end != self.snake.body[1])
    }

    fn crash_on(&self, target: Cell) -> Option<Crash> {
        if self.garden.field.index(target).is_none() {
            Some(Crash::Wall)
        } else if !self.garden.field.is_open(target) {
            Some(Crash::Hedge)
        } else if target == self.garden.gate && self.pills_left() > 0 {
            Some(Crash::Gate)
        } else if self.hedgehogs().any(|cell| cell == target) {
            Some(Crash::Hedgehog)
        } else {
            self.snake.staying().any(|cell| cell == target).then_some(Crash::Itself)
        }
    }

    fn eat(&mut self, flavour: Flavour) {
        match flavour {
            Flavour::Plain => self.snake.eat(),
            Flavour::Golden(_) => self.snake.eaten += GOLDEN_WORTH,
            Flavour::Shortening => {
                self.snake.eaten += 1;
                self.snake.shorten(SHORTENING);
            }
        }
        if self.pills_left() == 0 {
            self.pills.clear();
        } else if flavour == Flavour::Plain {
            self.meals += 1;
            self.serve();
        }
    }

    /// Lays the next plain pill, and any special one whose turn it is.
    fn serve(&mut self) {
        self.place(Flavour::Plain);
        let lacks = |flavour| self.pills.iter().all(|pill| pill.flavour != flavour);
        match self.meals % SPECIAL_EVERY {
            2 if self.garden.has_golden => self.place(Flavour::Golden(Flavour::GOLDEN_STEPS)),
            0 if self.garden.has_shortening && lacks(Flavour::Shortening) => {
                self.place(Flavour::Shortening);
            }
            _ => {}
        }
    }

    /// The dice choose among all the lawn, so every player meets nearly the same pills and the par
    /// is fair. If that cell will not do, the next one that will takes its place.
    fn place(&mut self, flavour: Flavour) {
        let lawn: Vec<_> =
            self.garden.field.cells().filter(|&cell| self.garden.is_lawn(cell)).collect();
        let first = self.dice.below(lawn.len());
        let reach = if matches!(flavour, Flavour::Golden(_)) { GOLDEN_REACH } else { i32::MAX };
        let will_do = |cell: &&Cell| {
            !self.snake.body.contains(cell)
                && self.pills.iter().all(|pill| pill.cell != **cell)
                && distance(**cell, self.snake.body[0]) <= reach
        };
        let cell = lawn[first..].iter().chain(&lawn[..first]).find(will_do);
        self.pills.extend(cell.map(|&cell| Pill { cell, flavour }));
    }

    /// A hedgehog waits rather than touch the snake or cut across it, so it never hurts by surprise.
    fn move_hedgehogs(&mut self) {
        let snake = &self.snake;
        let ahead =
            std::iter::successors(Some(snake.body[0]), |&cell| Some(snake.heading.from(cell)));
        let shunned: Vec<_> = ahead.take(SHYNESS + 1).chain(snake.body.iter().copied()).collect();
        for (round, walked) in self.garden.rounds.iter().zip(&mut self.walked) {
            if !shunned.contains(&round[(*walked + 1) % round.len()]) {
                *walked += 1;
            }
        }
    }
}
