//! `lab match`: two Hub commands play each opening with both colours.
//!
//! The PDN file is the match's whole state. Each game is added as it ends, and a match that is run
//! again plays only the games that the file lacks.

mod contestant;
mod ledger;
mod referee;
mod statistics;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use clap::Args;
use draughts::{Game, Position, pdn};
use draughts_engine::Endgames;
use draughts_study::ballots;
use draughts_study::game_from;

use contestant::Contestant;
use ledger::Ledger;
pub use statistics::Score;

/// The terms of a match.
#[derive(Args)]
pub struct Terms {
    /// The shell command of the first player, for whom the results are given.
    first: String,
    /// The shell command of the second.
    second: String,
    /// Where the games are written, and read from to resume.
    #[arg(long)]
    pdn: PathBuf,
    /// How many games. By default, two for each opening.
    #[arg(long)]
    games: Option<usize>,
    /// The fields of the Hub `level` line.
    #[arg(long, default_value = "move-time=0.1")]
    level: String,
    /// A parameter for both players, as name=value.
    #[arg(long)]
    set: Vec<String>,
    /// A parameter for the first player.
    #[arg(long)]
    set_first: Vec<String>,
    /// A parameter for the second player.
    #[arg(long)]
    set_second: Vec<String>,
    /// A file with an opening on each line, before any tab. By default, the three-move ballots.
    #[arg(long)]
    ballots: Option<PathBuf>,
    /// End a game when the endgame tables of this many pieces know its result.
    #[arg(long, value_parser = clap::value_parser!(u32).range(4..=6))]
    adjudicate: Option<u32>,
    /// The seconds that a player may take beyond its time before it loses.
    #[arg(long, default_value_t = 10.0)]
    patience: f64,
    /// How many games to play at once.
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
    /// The Elo differences that the sequential test decides between.
    #[arg(long, num_args = 2, default_values_t = [0.0, 10.0], allow_negative_numbers = true)]
    sprt: Vec<f64>,
    /// Stop as soon as the sequential test decides.
    #[arg(long)]
    until_decided: bool,
}

/// The openings of a text. A first line with no digit is a heading.
pub fn openings(text: &str) -> Result<Vec<Game>> {
    let rows =
        text.lines().filter_map(|row| row.split('\t').next()).filter(|row| !row.trim().is_empty());
    let opening = |moves: &str| {
        moves.split_whitespace().try_fold(game_from(Position::START), |mut game, text| {
            game.play(hub::read_move(&game.position(), text)?).ok().map(|()| game)
        })
    };
    let rows = rows
        .enumerate()
        .filter(|(index, row)| *index > 0 || row.contains(|c: char| c.is_ascii_digit()));
    rows.map(|(_, moves)| opening(moves).with_context(|| format!("\"{moves}\" is not an opening")))
        .collect()
}

/// Plays what is left of a match, and prints its result.
pub fn run(terms: &Terms) -> Result<()> {
    let read = |path| store::read(path).with_context(|| format!("cannot read {path:?}"));
    let openings = match &terms.ballots {
        Some(path) => openings(&pdn::decode(&read(path)?))?,
        None => openings(ballots::TABLE)?,
    };
    ensure!(!openings.is_empty(), "there are no openings");
    let games = terms.games.unwrap_or(2 * openings.len());
    // Taking the openings by strides spreads a short match over all of them.
    let stride =
        [37, 41].into_iter().find(|&prime| !openings.len().is_multiple_of(prime)).unwrap_or(1);
    ensure!(!terms.level.contains("moves="), "a clock is time= and inc=, with no moves=");
    let endgames = terms.adjudicate.map_or(Ok(Endgames::default()), crate::tables)?;
    let ledger = Mutex::new(Ledger::open(terms, games)?);
    let ledger = || ledger.lock().unwrap_or_else(PoisonError::into_inner);
    let play_games = || -> Result<()> {
        let parameters = |own: &[String]| [&terms.set[..], own].concat();
        let mut players = [
            Contestant::start(&terms.first, parameters(&terms.set_first))?,
            Contestant::start(&terms.second, parameters(&terms.set_second))?,
        ];
        while let Some(index) = { || ledger().next_game() }() {
            let opening = &openings[index / 2 * stride % openings.len()];
            let [first, second] = players.each_mut();
            let black_and_white = if index % 2 == 0 { [first, second] } else { [second, first] };
            let played = referee::play(opening.clone(), black_and_white, terms, &endgames)?;
            ledger().enter(index, played)?;
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let boards: Vec<_> =
            (0..terms.concurrency.max(1)).map(|_| scope.spawn(play_games)).collect();
        boards.into_iter().try_for_each(|board| board.join().ok().context("a board failed")?)
    })?;
    print!("{}", ledger().report());
    Ok(())
}
