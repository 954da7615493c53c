//! The rules, each stated in this folder and nowhere else.
//!
//! `Game` plays them, and the solver tries steps on a `Game`. The estimate plays an easier game
//! made from the same parts. It names every [`Phase`], every [`Refusal`] and every field of
//! [`State`] and [`City`], so a new one does not compile until the estimate allows for it.

mod pursuit;
mod stride;

pub(crate) use stride::Stride;

use crate::grid::{TOP_ROW, spread};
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
    /// Tom met a zombie, or the sorcerer reached him.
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
    /// A freed neighbour stands there.
    #[error("a neighbour is in the way")]
    Neighbour,
    /// The sorcerer stands there.
    #[error("the sorcerer is in the way")]
    Sorcerer,
    /// The sorcerer has been there.
    #[error("Tom cannot cross the sorcerer's trail")]
    SorcerersTrail,
    /// It leads out of the city while a photograph is untaken.
    #[error("Tom cannot leave without every photograph")]
    PhotographsLeft,
    /// It leads out of the city while a neighbour is bewitched.
    #[error("Tom cannot leave while a neighbour is bewitched")]
    NeighboursLeft,
}

/// One of the things that happen in a turn, once Tom has stepped.
#[derive(Clone, Copy)]
pub(crate) enum Phase {
    /// Tom is bitten if a zombie or the sorcerer is on his cell.
    Bite,
    /// Tom is detected if his cell is lit.
    Detect,
    /// Tom escapes if he is on one of the [`EXITS`].
    Escape,
    /// Tom takes the photograph of his cell, or lights its flare.
    PickUp,
    /// The sorcerer steps the opposite way to Tom.
    MoveSorcerer,
    /// Each bewitched neighbour with Tom's trail on two sides is freed.
    FreeNeighbours,
    /// Each zombie that is awake steps towards Tom.
    MoveZombies,
    /// The zombies within [`earshot`] wake.
    WakeZombies,
    /// Every detector turns a quarter clockwise.
    TurnDetectors,
    /// Tom is trapped if every step would be refused.
    Trap,
}

/// What happens on each cell that Tom enters, in order, up to the first thing that ends the game.
pub(crate) const ENTERING: [Phase; 4] = [Phase::Bite, Phase::Detect, Phase::Escape, Phase::PickUp];

/// What follows once he has stopped, in the same way.
pub(crate) const TURN: [Phase; 9] = [
    Phase::MoveSorcerer,
    Phase::Bite,
    Phase::MoveZombies,
    Phase::Bite,
    Phase::FreeNeighbours,
    Phase::WakeZombies,
    Phase::TurnDetectors,
    Phase::Detect,
    Phase::Trap,
];

/// Where everything stands between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    /// Everything as it is now. Photographs and flares that have been used are gone.
    pub city: City,
    /// [`City::walls`], kept here because every phase asks for it.
    pub walls: u128,
    /// The cells that Tom has left.
    pub trail: u128,
    /// The zombies that hunt him.
    pub awake: u128,
    /// The neighbours that he has freed.
    pub freed: u128,
    /// The cells of his trail that hold smoke.
    pub smoke: u128,
    /// How many more will, as he leaves them.
    pub smoke_left: u8,
    /// The cells that the sorcerer has left.
    pub sorcerers_trail: u128,
}

impl State {
    /// A city before the first step.
    pub fn new(city: &City) -> Self {
        Self {
            city: *city,
            walls: city.walls(),
            trail: 0,
            awake: 0,
            freed: 0,
            smoke: 0,
            smoke_left: 0,
            sorcerers_trail: 0,
        }
    }

    /// The cells that Tom may not enter, now or ever, by the reason.
    pub fn obstacles(&self) -> [(Refusal, u128); 6] {
        [
            (Refusal::Barricade, self.city.barricades),
            (Refusal::Detector, self.walls & !self.city.barricades),
            (Refusal::Trail, self.trail),
            (Refusal::Neighbour, self.freed),
            (Refusal::Sorcerer, self.city.sorcerer),
            (Refusal::SorcerersTrail, self.sorcerers_trail),
        ]
    }

    /// All of the [`Self::obstacles`].
    pub fn closed_to_tom(&self) -> u128 {
        self.obstacles().into_iter().fold(0, |closed, (_, cells)| closed | cells)
    }

    /// Why Tom may not step onto the [`EXITS`] yet, if he may not.
    pub fn unfinished_business(&self) -> Option<Refusal> {
        let photographs = (self.city.photographs != 0).then_some(Refusal::PhotographsLeft);
        photographs.or((self.city.bewitched != 0).then_some(Refusal::NeighboursLeft))
    }

    /// The cells that no zombie will enter from now on. Zombies also keep out of each other's.
    pub fn closed_to_zombies(&self) -> u128 {
        self.closed_to_tom() | self.city.stations
    }

    /// The cells that stop light.
    pub fn opaque(&self) -> u128 {
        self.walls | self.city.zombies | self.freed | self.smoke
    }

    /// Takes a step that is not refused, and plays the [`TURN`]. It tells `watcher` from where to
    /// where each zombie moves.
    pub fn play_turn(
        &mut self,
        stride: Stride,
        mut watcher: impl FnMut(Cell, Cell),
    ) -> Option<Outcome> {
        let mut next = Some(stride.first);
        while let Some(cell) = next {
            self.leave_for(cell);
            for phase in ENTERING {
                if let ending @ Some(_) = self.play(phase, stride.direction, &mut watcher) {
                    return ending;
                }
            }
            next = if cell == stride.last { None } else { self.beyond(cell, stride.direction) };
        }
        for phase in TURN {
            if let ending @ Some(_) = self.play(phase, stride.direction, &mut watcher) {
                return ending;
            }
        }
        None
    }

    // The solver needs each phase to be picked while compiling.
    #[inline(always)]
    fn play(
        &mut self,
        phase: Phase,
        key: Direction,
        watcher: impl FnMut(Cell, Cell),
    ) -> Option<Outcome> {
        let tom = self.city.tom.bit();
        match phase {
            Phase::Bite if (self.city.zombies | self.city.sorcerer) & tom != 0 => {
                return Some(Outcome::Bitten);
            }
            Phase::Detect if self.is_lit() => return Some(Outcome::Detected),
            Phase::Escape if EXITS & tom != 0 => return Some(Outcome::Escaped),
            Phase::Trap if self.is_trapped() => return Some(Outcome::Trapped),
            Phase::Bite | Phase::Detect | Phase::Escape | Phase::Trap => {}
            Phase::PickUp => self.pick_up(),
            Phase::MoveSorcerer => self.move_sorcerer(key.turned(2)),
            Phase::MoveZombies => self.move_zombies(watcher),
            Phase::FreeNeighbours => self.free_neighbours(),
            Phase::WakeZombies => self.awake |= self.city.zombies & earshot(self.city.tom),
            Phase::TurnDetectors => self.turn_detectors(),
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
        spread(tom) & !(tom | self.refused()) == 0
    }
}

/// The cells from which a zombie hears Tom.
pub(crate) fn earshot(tom: Cell) -> u128 {
    (0..WAKING_DISTANCE).fold(tom.bit(), |near, _| spread(near))
}
