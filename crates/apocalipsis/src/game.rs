//! One attempt to cross a city, turn by turn.

use crate::grid::cells;
use crate::rules::{self, Outcome, Refusal, State};
use crate::{Cell, City, Direction};

/// A zombie as it stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Zombie {
    /// Where it is.
    pub cell: Cell,
    /// Whether it hunts Tom.
    pub awake: bool,
}

/// The state of an attempt. It is a small value: keep a copy to undo a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) state: State,
    outcome: Option<Outcome>,
}

impl Game {
    /// A sleeping zombie wakes when Tom ends a step this near it.
    pub const WAKING_DISTANCE: u8 = rules::WAKING_DISTANCE;

    /// The city before the first step.
    pub fn new(city: &City) -> Self {
        let state = State::new(city);
        Self { state, outcome: state.is_trapped().then_some(Outcome::Trapped) }
    }

    /// Where Tom is.
    pub fn tom(&self) -> Cell {
        self.state.city.tom
    }

    /// How many steps he has taken.
    pub fn steps(&self) -> u32 {
        self.state.trail.count_ones()
    }

    /// How the attempt ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The cells that Tom has left.
    pub fn trail(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.state.trail)
    }

    /// The barricades.
    pub fn barricades(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.state.city.barricades)
    }

    /// The zombies, in reading order.
    pub fn zombies(&self) -> impl Iterator<Item = Zombie> + use<> {
        let awake = self.state.awake;
        cells(self.state.city.zombies)
            .map(move |cell| Zombie { cell, awake: awake & cell.bit() != 0 })
    }

    /// The detectors, each with the way it faces now.
    pub fn detectors(&self) -> impl Iterator<Item = (Cell, Direction)> + use<> {
        let facing = Direction::ALL.into_iter().zip(self.state.city.detectors);
        facing.flat_map(|(way, set)| cells(set).map(move |cell| (cell, way)))
    }

    /// The cells that a detector lights when it faces a way, with the zombies where they are now.
    pub fn beam(&self, detector: Cell, facing: Direction) -> impl Iterator<Item = Cell> + use<> {
        let lit = self.state.light(detector, facing) & !self.state.opaque();
        detector.ray(facing).take_while(move |cell| lit & cell.bit() != 0)
    }

    /// Plays a turn.
    pub fn step(&mut self, direction: Direction) -> Result<(), Refusal> {
        self.step_watching(direction, |_, _| {})
    }

    /// Plays a turn, and tells `watcher` from where to where each zombie moves.
    pub fn step_watching(
        &mut self,
        direction: Direction,
        watcher: impl FnMut(Cell, Cell),
    ) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let target = self.state.target(direction)?;
        self.outcome = self.state.play_turn(target, watcher);
        Ok(())
    }
}
