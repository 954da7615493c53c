//! The commands that start from one position.

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::ArgMatches;
use draughts::{CaptureRule, Game, Move, Position};
use draughts_engine::{Analysis, Level, Search};
use messages::text;

use crate::failure::Failure;

fn position(matches: &ArgMatches) -> Result<Position, Failure> {
    let Some(fen) = matches.get_one::<String>("fen") else { return Ok(Position::START) };
    fen.parse::<Position>().map_err(|error| Failure::Wrong((&error).into()))
}

/// Prints the legal moves in the order of their squares.
pub fn moves(matches: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let mut moves = position(matches)?.legal_moves();
    moves.sort_by(|one, other| one.path().cmp(other.path()));
    Ok(moves.iter().try_for_each(|legal| writeln!(out, "{legal}"))?)
}

/// Prints the number of move sequences of a given length.
pub fn perft(matches: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let depth = matches.get_one("depth").copied().unwrap_or_default();
    Ok(writeln!(out, "{}", position(matches)?.perft(depth))?)
}

/// Prints the computer's move, score, depth, nodes and principal variation.
pub fn best(matches: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let game = Game::new(position(matches)?, CaptureRule::Compulsory);
    let time = Duration::from_millis(matches.get_one("ms").copied().unwrap_or_default());
    let level = matches.get_one("level").copied().and_then(Level::new);
    let threads =
        matches.get_one::<u16>("threads").and_then(|&count| NonZeroUsize::new(count.into()));
    let Analysis { best, score, depth, nodes, line, .. } = level
        .map_or(Search::for_time(time), Search::at_level)
        .threads(threads.unwrap_or(NonZeroUsize::MIN))
        .best_move(&game, &AtomicBool::new(false))
        .ok_or_else(|| Failure::Wrong(text!("refusal-game-over")))?;
    let line: Vec<_> = line.iter().map(Move::to_string).collect();
    Ok(writeln!(out, "{best}\t{score}\t{depth}\t{nodes}\t{}", line.join(" "))?)
}
