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
    /// Whether it is a neighbour who can be freed.
    pub bewitched: bool,
}

/// Something of the story that a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum Feature {
    /// A photograph that is still to be taken.
    Photograph,
    /// Fallen mangos.
    Mangos,
    /// A Metro station.
    Station,
    /// A flare that has not been lit.
    Flare,
    /// A flare's smoke.
    Smoke,
    /// A neighbour who has been freed.
    Neighbour,
    /// The sorcerer.
    Sorcerer,
    /// A cell that he has left.
    SorcerersTrail,
}

/// The state of an attempt. It is a small value: keep a copy to undo a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) state: State,
    steps: u32,
    outcome: Option<Outcome>,
}

impl Game {
    /// A sleeping zombie wakes when Tom ends a step this near it.
    pub const WAKING_DISTANCE: u8 = rules::WAKING_DISTANCE;

    /// The city before the first step.
    pub fn new(city: &City) -> Self {
        let state = State::new(city);
        Self { state, steps: 0, outcome: state.is_trapped().then_some(Outcome::Trapped) }
    }

    /// Where Tom is.
    pub fn tom(&self) -> Cell {
        self.state.city.tom
    }

    /// How many steps he has taken.
    pub fn steps(&self) -> u32 {
        self.steps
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
        let State { awake, city: City { bewitched, .. }, .. } = self.state;
        cells(self.state.city.zombies).map(move |cell| Zombie {
            cell,
            awake: awake & cell.bit() != 0,
            bewitched: bewitched & cell.bit() != 0,
        })
    }

    /// The cells that hold a feature, in reading order.
    pub fn cells_with(&self, feature: Feature) -> impl Iterator<Item = Cell> + use<> {
        cells(self.set_of(feature))
    }

    /// Whether a cell holds a feature.
    pub fn holds(&self, cell: Cell, feature: Feature) -> bool {
        self.set_of(feature) & cell.bit() != 0
    }

    fn set_of(&self, feature: Feature) -> u128 {
        let State { city, smoke, freed, sorcerers_trail, .. } = &self.state;
        match feature {
            Feature::Photograph => city.photographs,
            Feature::Mangos => city.mangos,
            Feature::Station => city.stations,
            Feature::Flare => city.flares,
            Feature::Smoke => *smoke,
            Feature::Neighbour => *freed,
            Feature::Sorcerer => city.sorcerer,
            Feature::SorcerersTrail => *sorcerers_trail,
        }
    }

    /// How many more of the cells that Tom leaves will hold smoke.
    pub fn smoke_left(&self) -> u32 {
        self.state.smoke_left.into()
    }

    /// Whether every photograph is taken and every neighbour freed, so that Tom may leave.
    pub fn is_way_out_open(&self) -> bool {
        self.state.unfinished_business().is_none()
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
        let stride = self.state.stride(direction).ok_or_else(|| self.state.refusal(direction))?;
        self.steps += 1;
        self.outcome = self.state.play_turn(stride, watcher);
        Ok(())
    }
}
