//! Apocalipsis: Tom crosses a city of zombies, detectors and barricades, one step a turn.
//!
//! A [`City`] is a map and a [`Game`] an attempt to cross it. [`solve`] finds a shortest escape,
//! and [`deal`] makes a city that has one. The crate does no I/O and has no clock or threads.
//!
//! ```
//! use apocalipsis::{Game, Outcome, Tier, deal};
//!
//! let (city, route) = deal(Tier::Normal, 7);
//! let mut game = Game::new(&city);
//! for direction in route {
//!     game.step(direction)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Escaped));
//! # Ok::<(), apocalipsis::Refusal>(())
//! ```

#[cfg(feature = "unstable")]
pub mod campaign;
mod city;
#[cfg(test)]
mod cross_check;
mod dealer;
mod errands;
mod estimate;
mod game;
mod grid;
#[cfg(feature = "unstable")]
pub mod routes;
mod rules;
mod solver;

pub use city::{City, CityError};
pub use dealer::{Tier, deal};
pub use game::{Feature, Game, Zombie};
pub use grid::{Cell, Direction};
pub use rules::{Outcome, Refusal};
pub use solver::{Solution, solve};
