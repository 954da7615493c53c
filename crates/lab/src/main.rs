//! `lab`: tools that make and measure Recreo's content. Internal, and not installed.

mod book;
mod campaign;
mod chance;
mod conversion;
mod difficulty;
mod matches;
mod players;
mod puzzles;
mod reviews;
mod story;
mod train;
mod tune;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use draughts_engine::Endgames;
use draughts_study::tables::UNASKED_PIECES;
use store::Store;

/// Tools that make and measure Recreo's content.
#[derive(Parser)]
enum Command {
    /// Print the side streets of Apocalipsis.
    Campaign,
    /// Search for a city of its main road.
    City(Box<story::search::Order>),
    /// Play a match between two Hub commands.
    Match(Box<matches::Terms>),
    /// Speak Hub as one of the players that matches need.
    #[command(subcommand)]
    Player(players::Kind),
    /// Train the evaluation on its own games, starting from nothing.
    Train {
        /// Where to write the weights.
        output: PathBuf,
        /// The seed of every game.
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Play only this share of the games, for a trial.
        #[arg(long, default_value_t = 1.0)]
        share: f64,
    },
    /// Compare two values each of several numbers of the search, all in the same games.
    Tune(tune::Trial),
    /// Print the opening book.
    Book,
    /// Print the released puzzles, and after them any new ones that the quotas ask for.
    Puzzles,
    /// Measure the review on a player's games: with blunders planted, and drawn ones as they are.
    Reviews {
        /// A PDN collection.
        file: PathBuf,
        /// Part of the player's name.
        player: String,
        /// How many games of each kind.
        #[arg(long, default_value_t = 50)]
        games: usize,
        /// The seed that picks the blunders.
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Have the engine play won endings against a defender with the tables.
    Convert(conversion::Trial),
}

/// The user's endgame tables, built up to so many pieces if need be.
fn tables(pieces: u32) -> Result<Endgames> {
    let mut endgames = Endgames::open(&Store::from_environment().endgames_folder(), pieces);
    endgames.build(pieces, |_| true)?;
    Ok(endgames)
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Campaign => print!("{}", campaign::table()),
        Command::City(order) => story::search::run(&order)?,
        Command::Match(terms) => matches::run(&terms)?,
        Command::Player(kind) => players::serve(kind)?,
        Command::Train { output, seed, share } => train::run(&tables(6)?, &output, seed, share)?,
        Command::Tune(trial) => tune::run(&tables(6)?, &trial)?,
        Command::Book => print!("{}", book::table(&tables(6)?)),
        Command::Puzzles => print!("{}", puzzles::table(&tables(6)?)),
        Command::Reviews { file, player, games, seed } => {
            reviews::run(&tables(UNASKED_PIECES)?, &file, &player, games, seed)?
        }
        Command::Convert(trial) => {
            let own = if trial.tables == 0 { Endgames::default() } else { tables(trial.tables)? };
            conversion::run(&trial, &tables(trial.pieces)?, &own)?
        }
    }
    Ok(())
}
