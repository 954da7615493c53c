//! `damas endgames`: building the tables and asking them.

use std::io::{self, Write};

use clap::ArgMatches;
use command_line::CommandLine;
use draughts::Position;
use draughts_engine::{Endgames, Verdict};
use draughts_study::tables;
use messages::{Text, text};
use phrases::ToText;
use store::{FileError, Store};

use super::positions;
use crate::failure::Failure;
use crate::progress::Progress;

/// Runs the command that was chosen.
pub fn run(
    matches: &ArgMatches,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    match matches.subcommand() {
        Some(("build", matches)) => {
            build(matches.get_one("pieces").copied().unwrap_or_default(), command_line, out)
        }
        Some(("probe", matches)) => probe(&positions::position(matches)?, command_line, out),
        _ => Ok(()),
    }
}

/// The user's tables of up to so many pieces. A damaged one is built again first.
pub fn open(pieces: u32, command_line: &CommandLine) -> Endgames {
    let mut endgames = Endgames::open(&Store::from_environment().endgames_folder(), pieces);
    if let Some(pieces) = endgames.damaged() {
        command_line.complain(&text!("endgames-damaged"));
        if let Err(failure) = complete(&mut endgames, pieces, command_line) {
            command_line.complain(&failure);
        }
    }
    endgames
}

/// Adds the tables that are built unasked. If they cannot be kept it says so, and they still serve.
pub fn add_unasked(endgames: &mut Endgames, command_line: &CommandLine) {
    if let Err(failure) = watch(command_line, |watcher| tables::complete(endgames, watcher)) {
        command_line.complain(&failure);
    }
}

/// Builds the missing tables.
fn complete(endgames: &mut Endgames, pieces: u32, command_line: &CommandLine) -> Result<(), Text> {
    watch(command_line, |watcher| endgames.build(pieces, watcher))
}

/// Runs a build, with a progress bar if a terminal is watching.
fn watch(
    command_line: &CommandLine,
    build: impl FnOnce(&(dyn Fn(f64) -> bool + Sync)) -> io::Result<()>,
) -> Result<(), Text> {
    let progress = Progress::new(command_line.catalog.say(&text!("endgames-building")));
    let built = build(&|share| {
        progress.show(share);
        true
    });
    let folder = Store::from_environment().endgames_folder();
    built.map_err(|error| {
        text!(
            "endgames-unwritten",
            folder = folder.as_path(),
            cause = FileError::from(error).to_text()
        )
    })
}

fn build(pieces: u32, command_line: &CommandLine, out: &mut impl Write) -> Result<(), Failure> {
    let mut endgames = open(pieces, command_line);
    complete(&mut endgames, pieces, command_line).map_err(Failure::Unreadable)?;
    for count in 1..=pieces {
        let (positions, bytes) = endgames.census(count);
        writeln!(out, "{count}\t{positions}\t{bytes}")?;
    }
    Ok(())
}

fn probe(
    position: &Position,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let pieces = position.piece_count();
    let is_covered = pieces <= Endgames::MOST_PIECES;
    let mut endgames = if is_covered { open(pieces, command_line) } else { Endgames::default() };
    if pieces == tables::UNASKED_PIECES {
        add_unasked(&mut endgames, command_line);
    }
    let (word, plies) = match endgames.probe(position) {
        Some(Verdict::Win(plies)) => ("win", plies),
        Some(Verdict::Draw) => ("draw", None),
        Some(Verdict::Loss(plies)) => ("loss", plies),
        None if is_covered => {
            return Err(Failure::Unreadable(text!("cli-tables-missing", pieces = pieces)));
        }
        None => {
            return Err(Failure::Wrong(text!(
                "cli-too-many-pieces",
                pieces = pieces,
                most = Endgames::MOST_PIECES
            )));
        }
    };
    Ok(writeln!(out, "{word}{}", plies.map(|plies| format!("\t{plies}")).unwrap_or_default())?)
}
