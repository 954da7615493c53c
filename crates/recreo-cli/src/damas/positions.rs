//! The commands that start from one position.

use std::io::Write;

use clap::ArgMatches;
use draughts::Position;
use phrases::ToText;

use crate::failure::Failure;

/// The position that the arguments give, or else the one in which a game begins.
pub fn position(matches: &ArgMatches) -> Result<Position, Failure> {
    let Some(fen) = matches.get_one::<String>("fen") else { return Ok(Position::START) };
    fen.parse::<Position>().map_err(|error| Failure::Wrong(error.to_text()))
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
