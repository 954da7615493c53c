//! The commands that make the computer think.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use clap::ArgMatches;
use command_line::CommandLine;
use draughts_engine::{Analysis, Endgames, Engine, Level, Search};
use draughts_study::{game_from, tables, written};
use messages::text;
use store::Store;

use super::{endgames, positions};
use crate::failure::Failure;

/// Openings, middle games and endings, from the engine's own games.
const BENCH_POSITIONS: &str = include_str!("bench.txt");
const BENCH_DEPTH: u32 = 24;

/// Prints the computer's move, score, depth, nodes and principal variation.
pub fn best(
    matches: &ArgMatches,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let game = game_from(positions::position(matches)?);
    let time = Duration::from_millis(matches.get_one("ms").copied().unwrap_or_default());
    let level = matches.get_one("level").copied().and_then(Level::new);
    let threads =
        matches.get_one::<u16>("threads").and_then(|&count| NonZeroUsize::new(count.into()));
    let search = level
        .map_or(Search::for_time(time), Search::at_level)
        .threads(threads.unwrap_or(NonZeroUsize::MIN));
    let pieces = level.map_or(Endgames::MOST_PIECES, Level::table_pieces);
    let mut endgames = endgames::open(pieces, command_line);
    if level.is_some_and(|level| tables::serve_level(level, &game.position())) {
        endgames::add_unasked(&mut endgames, command_line);
    }
    let Analysis { best, score, depth, nodes, line, .. } = Engine::new(endgames)
        .best_move(search, &game, &AtomicBool::new(false))
        .ok_or_else(|| Failure::Wrong(text!("refusal-game-over")))?;
    Ok(writeln!(out, "{best}\t{score}\t{depth}\t{nodes}\t{}", written(&line, " "))?)
}

/// Searches fixed positions to a fixed depth with no tables. The nodes are the search's signature.
pub fn bench(out: &mut impl Write) -> Result<(), Failure> {
    let mut engine = Engine::default();
    let mut nodes = 0;
    let start = Instant::now();
    for position in BENCH_POSITIONS.lines().flat_map(str::parse) {
        let game = game_from(position);
        if let Some(found) =
            engine.best_move(Search::to_depth(BENCH_DEPTH), &game, &AtomicBool::new(false))
        {
            writeln!(out, "{position}\t{}\t{}\t{}", found.best, found.score, found.nodes)?;
            nodes += found.nodes;
        }
    }
    Ok(writeln!(out, "{nodes} nodes {:.0} nps", nodes as f64 / start.elapsed().as_secs_f64())?)
}

/// Speaks the Hub protocol. Nothing goes to standard error, which some clients read as output.
pub fn hub() -> Result<(), Failure> {
    let computer = hub::Computer::new(Store::from_environment().endgames_folder());
    Ok(hub::serve(computer, io::stdin().lock(), io::stdout())?)
}
