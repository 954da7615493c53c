//! A match: who takes part, and the rounds that they have won.

use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::rival::Level;
use super::round::Round;
use crate::Direction;
use crate::options::Options;

/// Who steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// A person.
    Person,
    /// The computer.
    #[serde(untagged)]
    Computer(Level),
}

impl Seat {
    /// Every choice, in the order of lists.
    pub const ALL: [Self; 4] = [
        Self::Person,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Hard),
    ];
}

/// Who takes part in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    /// How many snakes there are.
    pub snakes: usize,
    /// Who steers each. Those beyond the snakes wait for a larger party.
    pub seats: [Seat; Self::MOST],
}

impl Party {
    /// The most snakes that there can be.
    pub const MOST: usize = 4;

    /// Whether it has two snakes or more, and not too many.
    pub fn is_possible(&self) -> bool {
        (2..=Self::MOST).contains(&self.snakes)
    }

    /// Who steers each snake.
    pub fn taken(&self) -> &[Seat] {
        &self.seats[..self.snakes.min(Self::MOST)]
    }

    /// The seats of the people.
    pub fn people(&self) -> Vec<usize> {
        (0..self.taken().len()).filter(|&seat| self.seats[seat] == Seat::Person).collect()
    }
}

impl Default for Party {
    fn default() -> Self {
        let mut seats = [Seat::Computer(Level::Easy); Self::MOST];
        seats[0] = Seat::Person;
        Self { snakes: 2, seats }
    }
}

/// Rounds on one field, until a snake has won enough of them. A tie counts for nobody.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    round: Round,
    /// That round's number, from 0.
    number: usize,
    wins: Vec<u32>,
    /// The steps of all its rounds.
    steps: u64,
    seed: u64,
}

impl Match {
    /// So many rounds win it.
    pub const ROUNDS_TO_WIN: u32 = 3;

    /// One of two to four snakes, before its first step.
    pub fn new(options: Options, snakes: usize, seed: u64) -> Self {
        let round = Round::new(Arena::new(options, snakes, seed), 0, seed);
        Self { round, number: 0, wins: vec![0; snakes], steps: 0, seed }
    }

    /// The round being played, or the one that has just ended.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Its number, from 0.
    pub fn number(&self) -> usize {
        self.number
    }

    /// How many rounds each seat has won.
    pub fn wins(&self) -> &[u32] {
        &self.wins
    }

    /// How many steps have been taken in all its rounds.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The seat that has won it.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins == Self::ROUNDS_TO_WIN)
    }

    /// Sets the next round out, if one has ended and the match has not.
    pub fn go_on(&mut self) {
        if self.round.is_over() && self.winner().is_none() {
            self.number += 1;
            let seed = self.seed.wrapping_add(self.number as u64);
            self.round = Round::new(self.round.arena().clone(), self.number, seed);
        }
    }

    /// Takes a step, in the next round if one has ended.
    pub fn step(&mut self, headings: &[Direction]) {
        if self.winner().is_some() {
            return;
        }
        self.go_on();
        self.steps += 1;
        self.round.step(headings);
        if let Some(winner) = self.round.winner() {
            self.wins[winner] += 1;
        }
    }
}
