//! A computer player for English draughts: iterative-deepening alpha-beta on bitboards.
//!
//! Nothing is left to chance. A [`Level`] is limited by depth and nodes, never by time, so it
//! answers a game with the same move on any machine.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use draughts::{CaptureRule, Game, Position};
//! use draughts_engine::{Level, Search};
//!
//! let game = Game::new(Position::START, CaptureRule::Compulsory);
//! let found = Search::at_level(Level::HARDEST).best_move(&game, &AtomicBool::new(false));
//! assert!(found.is_some_and(|found| game.allowed_moves().contains(&found.best)));
//! ```

mod alphabeta;
mod evaluate;
mod level;
mod ordering;
mod score;
mod search;
mod table;

pub use level::Level;
pub use search::{Analysis, Search};
