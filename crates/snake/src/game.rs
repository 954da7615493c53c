//! A game, a step at a time.

use std::collections::VecDeque;

use crate::setup::Dice;
use crate::{Cell, Direction, Field, Setup, SetupError};

/// What a snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum Crash {
    /// The border.
    Wall,
    /// A block.
    Obstacle,
    /// Its own body.
    Itself,
    /// The other snake's body.
    Rival,
    /// The other snake's head, so that both crash.
    HeadOn,
    /// A hedge, in a garden or closing in on a round.
    #[cfg(feature = "unstable")]
    Hedge,
    /// A garden's gate, before it has opened.
    #[cfg(feature = "unstable")]
    Gate,
    /// A garden's hedgehog.
    #[cfg(feature = "unstable")]
    Hedgehog,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No cell is left for a pill.
    Filled,
    /// A snake crashed, or both did; see [`Snake::crash`].
    Crashed,
}

/// One snake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snake {
    /// Its cells, head first.
    pub body: VecDeque<Cell>,
    /// The way it last went, or tried to.
    pub heading: Direction,
    /// How many pills it has eaten.
    pub eaten: u32,
    /// What lies one step along its heading, if it has crashed.
    pub crash: Option<Crash>,
    /// For how many more steps its tail stays where it is. A [`Game`] never makes it wait.
    pub(crate) growth: u32,
}

impl Snake {
    /// One that has yet to move.
    pub(crate) fn new(body: VecDeque<Cell>, heading: Direction) -> Self {
        Self { body, heading, eaten: 0, crash: None, growth: 0 }
    }

    /// Takes a heading, unless that would reverse it into its neck.
    pub(crate) fn turn(&mut self, heading: Direction) {
        if heading != self.heading.opposite() || self.body.len() == 1 {
            self.heading = heading;
        }
    }
}

/// A game in progress or ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    field: Field,
    snakes: Vec<Snake>,
    /// Which snake lies on each cell.
    owners: Vec<Option<u8>>,
    pill: Option<Cell>,
    steps: u64,
    dice: Dice,
}

impl Game {
    /// The game before its first step.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let mut dice = Dice::new(setup.seed);
        let field = setup.lay_out(&mut dice)?;
        let snakes = setup.starts()?.into_iter().map(|(body, heading)| Snake::new(body, heading));
        let owners = vec![None; field.blocked.len()];
        let mut game = Self { field, snakes: snakes.collect(), owners, pill: None, steps: 0, dice };
        for (owner, snake) in (0..).zip(game.snakes.clone()) {
            snake.body.into_iter().for_each(|cell| game.set_owner(cell, Some(owner)));
        }
        game.place_pill();
        Ok(game)
    }

    /// The bounds and the obstacles.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The snake, or in a duel the two.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// Where the pill is, unless the field is full.
    pub fn pill(&self) -> Option<Cell> {
        self.pill
    }

    /// How many steps have been tried, a fatal one included.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.snakes.iter().any(|snake| snake.crash.is_some()) {
            Some(Outcome::Crashed)
        } else {
            self.pill.is_none().then_some(Outcome::Filled)
        }
    }

    /// Moves every snake at once, each in its heading. A snake with none, or told to reverse, keeps
    /// straight on. A head may enter the cell that a tail leaves. If any crashes, nothing moves.
    pub fn step(&mut self, headings: &[Direction]) {
        if self.outcome().is_some() {
            return;
        }
        self.steps += 1;
        for (snake, &heading) in self.snakes.iter_mut().zip(headings) {
            snake.turn(heading);
        }
        let targets: Vec<_> =
            self.snakes.iter().map(|snake| snake.heading.from(snake.body[0])).collect();
        for index in 0..self.snakes.len() {
            self.snakes[index].crash = self.crash_of(index, &targets);
        }
        if self.outcome().is_some() {
            return;
        }
        for (index, &target) in targets.iter().enumerate() {
            if self.pill == Some(target) {
                self.snakes[index].eaten += 1;
            } else if let Some(tail) = self.snakes[index].body.pop_back() {
                self.set_owner(tail, None);
            }
        }
        for (index, &target) in targets.iter().enumerate() {
            self.snakes[index].body.push_front(target);
            self.set_owner(target, Some(index as u8));
        }
        if self.pill.is_some_and(|pill| targets.contains(&pill)) {
            self.place_pill();
        }
    }

    fn crash_of(&self, index: usize, targets: &[Cell]) -> Option<Crash> {
        let target = targets[index];
        let head = self.snakes[index].body[0];
        let Some(place) = self.field.index(target) else { return Some(Crash::Wall) };
        let meets = |other: usize| {
            targets[other] == target
                || (targets[other], self.snakes[other].body[0]) == (head, target)
        };
        if self.field.blocked[place] {
            return Some(Crash::Obstacle);
        } else if (0..targets.len()).any(|other| other != index && meets(other)) {
            return Some(Crash::HeadOn);
        }
        let owner = usize::from(self.owners[place]?);
        let is_leaving =
            self.snakes[owner].body.back() == Some(&target) && self.pill != Some(targets[owner]);
        (!is_leaving).then_some(if owner == index { Crash::Itself } else { Crash::Rival })
    }

    fn set_owner(&mut self, cell: Cell, owner: Option<u8>) {
        if let Some(index) = self.field.index(cell) {
            self.owners[index] = owner;
        }
    }

    /// Every free cell is equally likely.
    fn place_pill(&mut self) {
        let is_free = |&(index, _): &(usize, Cell)| {
            !self.field.blocked[index] && self.owners[index].is_none()
        };
        let free: Vec<_> = self.field.cells().enumerate().filter(is_free).collect();
        self.pill = free.get(self.dice.below(free.len())).map(|&(_, cell)| cell);
    }
}
