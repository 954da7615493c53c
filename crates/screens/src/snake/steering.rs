//! Whoever steers a snake: a person's queue of turns, or one of the computer players.

use std::collections::VecDeque;

use snake::duel::{Level, Rival, Seat};
use snake::play::{Mode, Play};
use snake::replay::Replay;
use snake::{Autopilot, Direction, garden};

/// How many turns of a snake can wait for their steps.
const QUEUED_TURNS: usize = 2;

/// What decides one snake's headings.
pub enum Steering {
    /// The turns that a person has asked for.
    Person(VecDeque<Direction>),
    Autopilot(Autopilot),
    Gardener,
    Rival(Rival),
}

impl Steering {
    /// That of a snake. With no people, the computer takes their seats too.
    pub fn new(play: &Play, replay: &Replay, snake: usize, has_people: bool) -> Self {
        let seat = match replay.mode {
            Mode::Duel(_, party) => party.seats[snake],
            Mode::Classic(_) | Mode::Garden(..) => Seat::Person,
        };
        match (seat, play) {
            (Seat::Computer(level), _) => Self::Rival(Rival::new(level, snake, replay.seed)),
            (Seat::Person, _) if has_people => Self::Person(VecDeque::new()),
            (Seat::Person, Play::Classic(game)) => Self::Autopilot(Autopilot::new(game, snake)),
            (Seat::Person, Play::Garden(_)) => Self::Gardener,
            (Seat::Person, Play::Duel(_)) => {
                Self::Rival(Rival::new(Level::Normal, snake, replay.seed))
            }
        }
    }

    /// Whether it is a person.
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// The last turn that is waiting.
    pub fn last_turn(&self) -> Option<Direction> {
        if let Self::Person(turns) = self { turns.back().copied() } else { None }
    }

    /// Adds a person's turn. One that changes nothing, or reverses, takes no place in the queue.
    pub fn queue(&mut self, turn: Direction, heading: Direction) {
        let last = self.last_turn().unwrap_or(heading);
        if let Self::Person(turns) = self
            && turns.len() < QUEUED_TURNS
            && ![last, last.opposite()].contains(&turn)
        {
            turns.push_back(turn);
        }
    }

    /// Drops the turns that are waiting.
    pub fn forget(&mut self) {
        if let Self::Person(turns) = self {
            turns.clear();
        }
    }

    /// The next heading of a snake that has this one, unless the autopilot has given up.
    pub fn next(&mut self, play: &Play, heading: Direction) -> Option<Direction> {
        match (self, play) {
            (Self::Person(turns), _) => turns.pop_front().or(Some(heading)),
            (Self::Autopilot(pilot), Play::Classic(game)) => pilot.steer(game),
            (Self::Gardener, Play::Garden(walk)) => Some(garden::steer(walk)),
            (Self::Rival(rival), Play::Duel(duel)) => Some(rival.steer(duel.round())),
            _ => None,
        }
    }
}
