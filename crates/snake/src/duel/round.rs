//! One round of a duel, a step at a time.

use super::arena::Arena;
use super::rival::Rival;
use crate::setup::Dice;
use crate::{Cell, Crash, Direction, Snake};

/// The hedge first moves in at this step.
const FIRST_CLOSING: u64 = 200;

/// It then takes another ring of cells after every so many.
const CLOSING_EVERY: u64 = 24;

/// A ring is marked for so many steps before it is taken.
const WARNING: u64 = 14;

/// A round in progress or ended. The last snake left wins it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    arena: Arena,
    snakes: Vec<Snake>,
    pills: Vec<Cell>,
    steps: u64,
    dice: Dice,
}

impl Round {
    /// The round with a number from 0, before its first step.
    pub fn new(arena: Arena, number: usize, seed: u64) -> Self {
        let snakes =
            (0..arena.snakes).map(|seat| arena.snake_in(arena.corner(seat, number))).collect();
        let mut round = Self { arena, snakes, pills: Vec::new(), steps: 0, dice: Dice::new(seed) };
        round.serve();
        round
    }

    /// Its field.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The snakes, by seat. One that has crashed is out, and in nobody's way.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The seats of those that are still in.
    pub fn survivors(&self) -> impl Iterator<Item = usize> {
        (0..self.snakes.len()).filter(|&seat| self.snakes[seat].crash.is_none())
    }

    /// Where the pills are.
    pub fn pills(&self) -> &[Cell] {
        &self.pills
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many rings of cells the hedge has taken.
    pub fn hedge(&self) -> i32 {
        hedge_at(self.steps)
    }

    /// Whether it is about to take the next.
    pub fn is_closing(&self) -> bool {
        hedge_at(self.steps + WARNING) > self.hedge()
    }

    /// Whether at most one snake is left.
    pub fn is_over(&self) -> bool {
        self.survivors().count() <= 1
    }

    /// The seat that has won, unless the round goes on or is a tie.
    pub fn winner(&self) -> Option<usize> {
        self.survivors().next().filter(|_| self.is_over())
    }

    /// Moves every snake at once, each in the heading of its seat.
    pub fn step(&mut self, headings: &[Direction]) {
        if self.is_over() {
            return;
        }
        self.steps += 1;
        for (snake, &heading) in self.snakes.iter_mut().zip(headings) {
            if snake.crash.is_none() {
                snake.turn(heading);
            }
        }
        let fates: Vec<_> =
            self.survivors().map(|seat| (seat, self.target(seat), self.crash_of(seat))).collect();
        for (seat, target, crash) in fates {
            let snake = &mut self.snakes[seat];
            snake.crash = crash;
            if crash.is_none() {
                snake.advance(target);
                self.pills.extract_if(.., |pill| *pill == target).for_each(|_| snake.eat());
            }
        }
        let hedge = self.hedge();
        self.pills.retain(|&pill| self.arena.depth(pill) >= hedge);
        if self.pills.is_empty() {
            self.serve();
        }
    }

    /// Lets computers play it to its end, one for each seat.
    pub fn play_out(&mut self, rivals: &mut [Rival]) {
        while !self.is_over() {
            let headings: Vec<_> = rivals.iter_mut().map(|rival| rival.steer(self)).collect();
            self.step(&headings);
        }
    }

    fn target(&self, seat: usize) -> Cell {
        self.snakes[seat].heading.from(self.snakes[seat].body[0])
    }

    fn crash_of(&self, seat: usize) -> Option<Crash> {
        let target = self.target(seat);
        let own = &self.snakes[seat];
        if self.arena.depth(target) < self.hedge() {
            return Some(if self.hedge() == 0 { Crash::Wall } else { Crash::Hedge });
        } else if !self.arena.field.is_open(target) {
            return Some(Crash::Obstacle);
        }
        self.survivors().find_map(|other| {
            let snake = &self.snakes[other];
            let are_crossing = (self.target(other), snake.body[0]) == (own.body[0], target);
            if other != seat && (self.target(other) == target || are_crossing) {
                let is_beaten = snake.body.len() >= own.body.len();
                if is_beaten || are_crossing {
                    return is_beaten.then_some(Crash::HeadOn);
                }
            }
            let what = if other == seat { Crash::Itself } else { Crash::Rival };
            snake.staying().any(|cell| cell == target).then_some(what)
        })
    }

    /// Pills come in sets that lie alike for every snake, and the next comes when all are eaten.
    fn serve(&mut self) {
        let arena = &self.arena;
        let is_free = |cell: &Cell| {
            arena.field.is_open(*cell)
                && self.survivors().all(|seat| !self.snakes[seat].body.contains(cell))
        };
        let hedge = hedge_at(self.steps + WARNING);
        let is_in_play =
            |&cell: &Cell| arena.depth(cell) >= hedge && (self.steps > 0 || arena.is_inner(cell));
        let has_free_likes = |&cell: &Cell| arena.likes(cell).iter().all(is_free);
        let cells: Vec<_> = arena.field.cells().filter(is_in_play).filter(has_free_likes).collect();
        if let Some(&cell) = cells.get(self.dice.below(cells.len())) {
            self.pills = self.arena.likes(cell);
        }
    }
}

fn hedge_at(step: u64) -> i32 {
    step.checked_sub(FIRST_CLOSING).map_or(0, |since| 1 + (since / CLOSING_EVERY) as i32)
}
