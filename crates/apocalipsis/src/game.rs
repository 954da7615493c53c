//! One attempt to cross a city, turn by turn.

use crate::grid::{cells, spread};
use crate::{Cell, City, Direction};

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Tom reached row 0.
    Escaped,
    /// Tom and a zombie met.
    Bitten,
    /// A detector's light fell on Tom.
    Detected,
    /// Tom has no step left.
    Trapped,
}

/// Why a step was refused. It costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum Refusal {
    /// It leads off the map.
    #[error("the city ends there")]
    Edge,
    /// A barricade stands there.
    #[error("a barricade is in the way")]
    Barricade,
    /// A detector stands there.
    #[error("a detector is in the way")]
    Detector,
    /// Tom has been there.
    #[error("Tom cannot cross his own trail")]
    Trail,
    /// The attempt has ended.
    #[error("the game is over")]
    GameOver,
}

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
    /// Tom, the zombies and the detectors as they are now.
    pub(crate) now: City,
    pub(crate) walls: u128,
    pub(crate) trail: u128,
    pub(crate) awake: u128,
    outcome: Option<Outcome>,
}

impl Game {
    /// A sleeping zombie wakes when Tom ends a step this near it.
    pub const WAKING_DISTANCE: u8 = 3;

    /// The city before the first step.
    pub fn new(city: &City) -> Self {
        let mut game = Self { now: *city, walls: city.walls(), trail: 0, awake: 0, outcome: None };
        game.outcome = game.is_trapped().then_some(Outcome::Trapped);
        game
    }

    /// Where Tom is.
    pub fn tom(&self) -> Cell {
        self.now.tom
    }

    /// How many steps he has taken.
    pub fn steps(&self) -> u32 {
        self.trail.count_ones()
    }

    /// How the attempt ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The cells that Tom has left.
    pub fn trail(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.trail)
    }

    /// The barricades.
    pub fn barricades(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.now.barricades)
    }

    /// The zombies, in reading order.
    pub fn zombies(&self) -> impl Iterator<Item = Zombie> + use<> {
        let awake = self.awake;
        cells(self.now.zombies).map(move |cell| Zombie { cell, awake: awake & cell.bit() != 0 })
    }

    /// The detectors, each with the way it faces now.
    pub fn detectors(&self) -> impl Iterator<Item = (Cell, Direction)> + use<> {
        let facing = Direction::ALL.into_iter().zip(self.now.detectors);
        facing.flat_map(|(way, set)| cells(set).map(move |cell| (cell, way)))
    }

    /// The cells that a detector lights when it faces a way, with the zombies where they are now.
    pub fn beam(&self, detector: Cell, facing: Direction) -> impl Iterator<Item = Cell> + use<> {
        let opaque = self.walls | self.now.zombies;
        detector.ray(facing).take_while(move |cell| opaque & cell.bit() == 0)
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
        let target = self.target(direction)?;
        self.trail |= self.now.tom.bit();
        self.now.tom = target;
        self.outcome = self.rest_of_turn(watcher).err();
        Ok(())
    }

    fn target(&self, direction: Direction) -> Result<Cell, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let target = self.now.tom.neighbour(direction).ok_or(Refusal::Edge)?;
        match target.bit() {
            bit if self.now.barricades & bit != 0 => Err(Refusal::Barricade),
            bit if self.walls & bit != 0 => Err(Refusal::Detector),
            bit if self.trail & bit != 0 => Err(Refusal::Trail),
            _ => Ok(target),
        }
    }

    /// Everything that follows Tom's step, up to the first thing that ends the game.
    fn rest_of_turn(&mut self, watcher: impl FnMut(Cell, Cell)) -> Result<(), Outcome> {
        let end_if = |happened: bool, outcome| if happened { Err(outcome) } else { Ok(()) };
        let tom = self.now.tom;
        end_if(self.now.zombies & tom.bit() != 0, Outcome::Bitten)?;
        end_if(self.is_lit(), Outcome::Detected)?;
        end_if(tom.row() == 0, Outcome::Escaped)?;
        self.move_zombies(watcher);
        end_if(self.now.zombies & tom.bit() != 0, Outcome::Bitten)?;
        self.awake |= self.now.zombies & earshot(tom);
        self.now.detectors.rotate_right(1);
        end_if(self.is_lit(), Outcome::Detected)?;
        end_if(self.is_trapped(), Outcome::Trapped)
    }

    /// The nearest move first, and of equals the first in reading order.
    fn move_zombies(&mut self, mut watcher: impl FnMut(Cell, Cell)) {
        let (mut waiting, mut reach) = (self.awake, self.now.tom.bit());
        while waiting != 0 {
            reach = spread(reach);
            for from in cells(waiting & reach) {
                let Some(to) = self.zombie_step(from) else { continue };
                self.now.zombies ^= from.bit() | to.bit();
                self.awake ^= from.bit() | to.bit();
                watcher(from, to);
            }
            waiting &= !reach;
        }
    }

    /// Sideways towards Tom's column, or else towards his row.
    fn zombie_step(&self, from: Cell) -> Option<Cell> {
        let (tom, closed) = (self.now.tom, self.walls | self.now.zombies | self.trail);
        let towards = |own: u8, his: u8, less, more| {
            let way = (own != his).then_some(if his < own { less } else { more })?;
            from.neighbour(way).filter(|cell| closed & cell.bit() == 0)
        };
        towards(from.column(), tom.column(), Direction::Left, Direction::Right)
            .or_else(|| towards(from.row(), tom.row(), Direction::Up, Direction::Down))
    }

    pub(crate) fn is_lit(&self) -> bool {
        Direction::ALL.into_iter().any(|facing| {
            let detectors = self.now.detectors[facing as usize];
            let seen = || self.now.tom.first_of(self.walls | self.now.zombies, facing.turned(2));
            detectors != 0 && seen().is_some_and(|cell| detectors & cell.bit() != 0)
        })
    }

    fn is_trapped(&self) -> bool {
        let tom = self.now.tom.bit();
        spread(tom) & !(tom | self.walls | self.trail) == 0
    }
}

/// The cells from which a zombie hears Tom.
pub(crate) fn earshot(tom: Cell) -> u128 {
    (0..Game::WAKING_DISTANCE).fold(tom.bit(), |near, _| spread(near))
}
