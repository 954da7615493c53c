//! The rules, each stated here and nowhere else.
//!
//! `Game` plays them, and the solver tries steps on a `Game`. The estimate plays an easier game
//! made from the same parts. It names every [`Phase`], every [`Refusal`] and every field of
//! [`State`] and [`City`], so a new one does not compile until the estimate allows for it.

use crate::grid::{TOP_ROW, cells, spread};
use crate::{Cell, City, Direction};

/// The cells where Tom escapes.
pub(crate) const EXITS: u128 = TOP_ROW;

/// A sleeping zombie wakes when Tom ends a step this near it.
pub(crate) const WAKING_DISTANCE: u8 = 3;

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

/// One of the things that happen in a turn, once Tom has stepped.
#[derive(Clone, Copy)]
pub(crate) enum Phase {
    /// Tom is bitten if a zombie is on his cell.
    Bite,
    /// Tom is detected if his cell is lit.
    Detect,
    /// Tom escapes if he is on one of the [`EXITS`].
    Escape,
    /// Each zombie that is awake steps towards Tom.
    MoveZombies,
    /// The zombies within [`earshot`] wake.
    WakeZombies,
    /// Every detector turns a quarter clockwise.
    TurnDetectors,
    /// Tom is trapped if every step would be refused.
    Trap,
}

/// What follows Tom's step, in order, up to the first thing that ends the game.
pub(crate) const TURN: [Phase; 9] = [
    Phase::Bite,
    Phase::Detect,
    Phase::Escape,
    Phase::MoveZombies,
    Phase::Bite,
    Phase::WakeZombies,
    Phase::TurnDetectors,
    Phase::Detect,
    Phase::Trap,
];

/// Where everything stands between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// Tom, the zombies and the detectors as they are now.
    pub city: City,
    /// [`City::walls`], kept here because every phase asks for it.
    pub walls: u128,
    /// The cells that Tom has left.
    pub trail: u128,
    /// The zombies that hunt him.
    pub awake: u128,
}

impl State {
    /// A city before the first step.
    pub fn new(city: &City) -> Self {
        Self { city: *city, walls: city.walls(), trail: 0, awake: 0 }
    }

    /// The cells that Tom may not enter, by the reason.
    pub fn obstacles(&self) -> [(Refusal, u128); 3] {
        [
            (Refusal::Barricade, self.city.barricades),
            (Refusal::Detector, self.walls & !self.city.barricades),
            (Refusal::Trail, self.trail),
        ]
    }

    /// All of the [`Self::obstacles`].
    pub fn closed_to_tom(&self) -> u128 {
        self.obstacles().into_iter().fold(0, |closed, (_, cells)| closed | cells)
    }

    /// The cells that no zombie will enter from now on. Zombies also keep out of each other's.
    pub fn closed_to_zombies(&self) -> u128 {
        self.walls | self.trail
    }

    /// The cells that stop light.
    pub fn opaque(&self) -> u128 {
        self.walls | self.city.zombies
    }

    /// The cell that a step takes Tom to.
    pub fn target(&self, direction: Direction) -> Result<Cell, Refusal> {
        let target = self.city.tom.neighbour(direction).ok_or(Refusal::Edge)?;
        match self.obstacles().into_iter().find(|(_, cells)| cells & target.bit() != 0) {
            Some((refusal, _)) => Err(refusal),
            None => Ok(target),
        }
    }

    /// Steps Tom to a [`Self::target`] and plays the [`TURN`]. It tells `watcher` from where to
    /// where each zombie moves.
    pub fn play_turn(
        &mut self,
        target: Cell,
        mut watcher: impl FnMut(Cell, Cell),
    ) -> Option<Outcome> {
        self.trail |= self.city.tom.bit();
        self.city.tom = target;
        let tom = target.bit();
        for phase in TURN {
            match phase {
                Phase::Bite if self.city.zombies & tom != 0 => return Some(Outcome::Bitten),
                Phase::Detect if self.is_lit() => return Some(Outcome::Detected),
                Phase::Escape if EXITS & tom != 0 => return Some(Outcome::Escaped),
                Phase::Trap if self.is_trapped() => return Some(Outcome::Trapped),
                Phase::Bite | Phase::Detect | Phase::Escape | Phase::Trap => {}
                Phase::MoveZombies => self.move_zombies(&mut watcher),
                Phase::WakeZombies => self.awake |= self.city.zombies & earshot(target),
                Phase::TurnDetectors => self.turn_detectors(),
            }
        }
        None
    }

    /// Turns every detector a quarter clockwise.
    pub fn turn_detectors(&mut self) {
        let [up, right, down, left] = self.city.detectors;
        self.city.detectors = [left, up, right, down];
    }

    /// The cells that a detector's light falls on. The last may be what stops it.
    pub fn light(&self, detector: Cell, facing: Direction) -> u128 {
        detector.line_of_sight(facing, self.opaque())
    }

    /// Whether a detector's light falls on Tom.
    pub fn is_lit(&self) -> bool {
        // Light goes the same way back, so four beams from Tom stand for those of every detector.
        Direction::ALL.into_iter().any(|facing| {
            let detectors = self.city.detectors[facing as usize];
            detectors != 0 && self.light(self.city.tom, facing.turned(2)) & detectors != 0
        })
    }

    /// Whether every step would be refused.
    pub fn is_trapped(&self) -> bool {
        let tom = self.city.tom.bit();
        spread(tom) & !(tom | self.closed_to_tom()) == 0
    }

    /// The nearest move first, and of equals the first in reading order.
    fn move_zombies(&mut self, mut watcher: impl FnMut(Cell, Cell)) {
        let mut waiting = self.awake;
        let mut near_tom = self.city.tom.bit();
        while waiting != 0 {
            near_tom = spread(near_tom);
            for from in cells(waiting & near_tom) {
                let Some(to) = self.zombie_step(from) else { continue };
                self.city.zombies ^= from.bit() | to.bit();
                self.awake ^= from.bit() | to.bit();
                watcher(from, to);
            }
            waiting &= !near_tom;
        }
    }

    /// Sideways towards Tom's column, or else towards his row.
    fn zombie_step(&self, from: Cell) -> Option<Cell> {
        let tom = self.city.tom;
        let closed = self.closed_to_zombies() | self.city.zombies;
        let towards = |own: u8, toms: u8, if_less, if_more| {
            let direction = (own != toms).then_some(if toms < own { if_less } else { if_more })?;
            from.neighbour(direction).filter(|cell| closed & cell.bit() == 0)
        };
        towards(from.column(), tom.column(), Direction::Left, Direction::Right)
            .or_else(|| towards(from.row(), tom.row(), Direction::Up, Direction::Down))
    }
}

/// The cells from which a zombie hears Tom.
pub(crate) fn earshot(tom: Cell) -> u128 {
    (0..WAKING_DISTANCE).fold(tom.bit(), |near, _| spread(near))
}
