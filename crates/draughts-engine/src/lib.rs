//! A computer player for English draughts: alpha-beta search with a trained evaluation, an
//! opening book and endgame tables.
//!
//! Nothing is left to chance. A [`Level`] is limited by nodes and knowledge, never by time, so it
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
mod book;
mod choices;
mod endgames;
mod engine;
mod evaluate;
mod finishing;
mod glance;
mod leaves;
mod level;
mod node;
mod ordering;
mod pages;
mod processor;
mod root;
mod score;
mod search;
mod table;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod tuning;
mod view;
mod worker;

pub use endgames::{Endgames, Verdict};
pub use engine::Engine;
pub use level::Level;
pub use search::{Analysis, Search};
