//! Snake.
//!
//! [`Snake`] is the screen. The window draws its [`Run`] and its [`Phase`], and ticks it at every
//! frame while the snake moves.

mod choices;
mod command;
mod event;
mod preferences;
mod run;
mod screen;
mod spot;
mod verdict;

pub use choices::{Choices, Question};
pub use command::Command;
pub use event::{Effect, Event};
pub use run::{Driver, Run};
pub use screen::{Phase, Snake};
pub use spot::Spot;
pub use verdict::Verdict;
