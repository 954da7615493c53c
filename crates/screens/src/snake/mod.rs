//! Snake.
//!
//! [`Snake`] is the screen. The window draws its [`Run`], its [`Phase`] and its [`Scoreboard`], and
//! ticks it at every frame while a snake moves.

mod caption;
mod choices;
mod command;
mod event;
mod holdings;
mod lobby;
mod phase;
mod preferences;
mod run;
mod scoreboard;
mod screen;
mod seats;
mod sounds;
mod spot;
mod steering;
mod verdict;
pub mod words;

pub use choices::{Choices, Kind, Question};
pub use command::Command;
pub use event::{Effect, Event, Tab};
pub use holdings::Holdings;
pub use phase::Phase;
pub use run::{Driver, Meal, Run};
pub use scoreboard::{Scoreboard, Side};
pub use screen::Snake;
pub use seats::{Keys, Start};
pub use spot::Spot;
pub use verdict::{Answer, Verdict};
