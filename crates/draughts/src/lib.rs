//! English draughts under the rules of the World Checkers and Draughts Federation.
//!
//! There are three layers. A [`Position`] is a small value that knows its legal [`Move`]s. A
//! [`Game`] adds the history and referees it: missed captures, draws, undo and redo. A
//! [`pdn::Record`] is a game as a file holds it, with tags, comments and variations.
//!
//! The crate does no I/O and has no clock or threads.
//!
//! ```
//! use draughts::{CaptureRule, Game, Outcome, Side, Win};
//!
//! let mut game = Game::new("B:W15:B10".parse()?, CaptureRule::Compulsory);
//! let jump = game.allowed_moves()[0];
//! assert_eq!(jump.to_string(), "10x19");
//! game.play(jump)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Side::Black, Win::NoPieces)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fen;
mod game;
mod key;
mod movegen;
mod moves;
pub mod pdn;
mod perft;
mod piece;
mod position;
mod refusal;
mod square;

pub use fen::FenError;
pub use game::{CaptureRule, Choice, Draw, Game, MissedCapture, Outcome, Step, Win};
pub use moves::Move;
pub use piece::{Piece, Side};
pub use position::Position;
pub use refusal::Refusal;
pub use square::{Square, Squares};
