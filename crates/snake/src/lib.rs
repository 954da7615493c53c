//! Snake on a bounded field with obstacles, for one snake or two, and an [`Autopilot`].
//!
//! A [`Game`] follows from its [`Setup`] and its turns alone. The crate does no I/O and has no
//! clock or threads.
//!
//! ```
//! use snake::{Autopilot, Game, Outcome, Setup};
//!
//! let mut game = Game::new(Setup::new(6, 5, 1))?;
//! let mut pilot = Autopilot::new(&game, 0);
//! while let Some(heading) = pilot.steer(&game) {
//!     game.step(&[heading]);
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Filled));
//! # Ok::<(), snake::SetupError>(())
//! ```

mod autopilot;
#[cfg(feature = "unstable")]
mod cells;
#[cfg(feature = "unstable")]
pub mod duel;
mod field;
mod game;
#[cfg(feature = "unstable")]
pub mod garden;
#[cfg(feature = "unstable")]
pub mod options;
#[cfg(feature = "unstable")]
pub mod play;
#[cfg(feature = "unstable")]
pub mod replay;
#[cfg(feature = "unstable")]
pub mod scoring;
mod setup;
#[cfg(feature = "unstable")]
mod slither;

pub use autopilot::Autopilot;
pub use field::{Cell, Direction, Field};
pub use game::{Crash, Game, Outcome, Snake};
pub use setup::{Setup, SetupError};
