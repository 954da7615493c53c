//! Players to measure the engine against, and the engine with other numbers in it.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use clap::Subcommand;
use draughts::{Game, Move, Position};
use draughts_engine::{Engine, training};
use hub::{Computer, Limits, Player, Purpose};
use rand::RngExt;
use rand::seq::IndexedRandom;
use store::Store;

use crate::{chance, tune};

/// Who plays.
#[derive(Subcommand)]
pub enum Kind {
    /// Any legal move.
    Random,
    /// Counts pieces two plies ahead, and plays one move in five at random.
    Beginner,
    /// The engine.
    Engine {
        /// A file of weights to use instead of its own.
        #[arg(long)]
        weights: Option<PathBuf>,
        /// Changes to the search, such as probcut=0.
        changes: Vec<String>,
    },
}

/// Speaks Hub on standard input and output.
pub fn serve(kind: Kind) -> Result<()> {
    let input = io::stdin().lock();
    let output = io::stdout();
    Ok(match kind {
        Kind::Random => hub::serve(Scripted { random_share: 1.0 }, input, output),
        Kind::Beginner => hub::serve(Scripted { random_share: 0.2 }, input, output),
        Kind::Engine { weights, changes } => {
            let weights = weights.map(std::fs::read).transpose()?;
            adjust(&mut Engine::default(), weights.as_deref(), &changes)?;
            let adjust =
                move |engine: &mut Engine| _ = adjust(engine, weights.as_deref(), &changes);
            hub::serve(
                Computer::adjusted(Store::from_environment().endgames_folder(), adjust),
                input,
                output,
            )
        }
    }?)
}

fn adjust(engine: &mut Engine, weights: Option<&[u8]>, changes: &[String]) -> Result<()> {
    if let Some(weights) = weights {
        training::set_weights(engine, weights).context("the weights are of another size")?;
    }
    for change in changes {
        let (name, value) = change.split_once('=').context("a change is name=number")?;
        *tune::number(training::tuning(engine), name)? = value.parse()?;
    }
    Ok(())
}

struct Scripted {
    random_share: f64,
}

/// The mover's lead after so many plies, with a man worth two and a king three.
fn lead(position: &Position, plies: u32) -> i32 {
    let worth = |side| (2 * position.pieces(side).len() + position.kings(side).len()) as i32;
    if plies == 0 {
        return worth(position.turn()) - worth(position.turn().opponent());
    }
    position
        .legal_moves()
        .iter()
        .map(|&next| -lead(&position.after(next), plies - 1))
        .max()
        .unwrap_or(-100)
}

impl Player for Scripted {
    fn introduction(&self) -> Vec<String> {
        vec!["name=Scripted".into()]
    }

    /// Its chances come from the game so far, so that a match can be repeated.
    fn think(
        &mut self,
        game: &Game,
        _: Limits,
        _: Purpose,
        _: &AtomicBool,
        _: &dyn Fn(String),
    ) -> Vec<Move> {
        let history =
            game.positions().fold(0_u64, |sum, position| sum.rotate_left(7) ^ position.key());
        let position = game.position();
        let mut random = chance::generator(1, history);
        let mut moves = position.legal_moves();
        if !random.random_bool(self.random_share) {
            let value = |&chosen: &Move| -lead(&position.after(chosen), 1);
            let best = moves.iter().map(value).max();
            moves.retain(|chosen| Some(value(chosen)) == best);
        }
        moves.choose(&mut random).copied().into_iter().collect()
    }
}
