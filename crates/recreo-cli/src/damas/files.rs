//! The commands that read a file of games.

use std::io::{self, Write};
use std::path::Path;

use command_line::CommandLine;
use draughts::pdn::{Decoded, Record, Remark};
use draughts_play::Fault;
use messages::text;
use phrases::ToText;

use crate::failure::Failure;

/// Prints a row for each game: index, status, plies, last legal position, and any cause.
pub fn check(path: &Path, command_line: &CommandLine, out: &mut impl Write) -> Result<(), Failure> {
    for_each_game(path, command_line, |index, game| match game {
        Ok(record) => writeln!(out, "{index}\tok\t{}\t{}", record.plies(), record.final_position()),
        Err(fault) => {
            let (plies, position) = fault.replayed();
            let fen = position.map_or_else(|| "-".to_owned(), |position| position.to_string());
            writeln!(out, "{index}\terror\t{plies}\t{fen}\t{fault}")
        }
    })
}

/// Prints the good games as PDN 3.0, and says why each of the others is left out.
pub fn export(
    path: &Path,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    for_each_game(path, command_line, |index, game| match game {
        Ok(record) => writeln!(out, "{record}"),
        Err(fault) => {
            command_line.complain(&text!("cli-left-out", index = index, fault = fault.to_text()));
            Ok(())
        }
    })
}

/// A file's bytes.
fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    store::read(path).map_err(|error| {
        Failure::Unreadable(text!("cannot-read", file = path, cause = error.to_text()))
    })
}

/// One game of a file, from 1. Prints the remarks on the file and on that game.
pub fn game(path: &Path, number: u32, command_line: &CommandLine) -> Result<Record, Failure> {
    let bytes = read(path)?;
    let decoded = Decoded::new(&bytes);
    let mut reader = decoded.games();
    let game = reader.nth(number as usize - 1);
    let mut remarks = reader.remarks();
    remarks.retain(|remark| !matches!(remark, Remark::InGames { .. }));
    remarks.extend(game.iter().flatten().flat_map(Record::remarks).cloned());
    for remark in &remarks {
        command_line.complain(&remark.to_text());
    }
    match game {
        Some(game) => match draughts_play::check(game) {
            Ok(saved) => Ok(saved.record),
            Err(fault) => Err(Failure::Wrong(fault.to_text())),
        },
        None if number == 1 => Err(Failure::Wrong(text!("pdn-no-games", file = path))),
        None => Err(Failure::Unreadable(text!(
            "cli-no-such-game",
            number = number,
            games = decoded.games().count(),
            file = path
        ))),
    }
}

/// Prints the remarks on a file, and fails if part of it could not be read.
fn report(remarks: &[Remark], command_line: &CommandLine) -> Result<(), Failure> {
    let mut unreadable = Ok(());
    for remark in remarks {
        match remark {
            Remark::Unreadable { .. } => unreadable = Err(Failure::Wrong(remark.to_text())),
            _ => command_line.complain(&remark.to_text()),
        }
    }
    unreadable
}

/// Visits every game, prints the remarks, and then fails if any game was bad or there was none.
fn for_each_game(
    path: &Path,
    command_line: &CommandLine,
    mut visit: impl FnMut(usize, Result<&Record, &Fault>) -> io::Result<()>,
) -> Result<(), Failure> {
    let bytes = read(path)?;
    let decoded = Decoded::new(&bytes);
    let mut reader = decoded.games();
    let mut games = 0;
    let mut bad = 0_usize;
    for game in reader.by_ref().map(draughts_play::check) {
        games += 1;
        bad += usize::from(game.is_err());
        visit(games, game.as_ref().map(|saved| &saved.record))?;
    }
    report(&reader.remarks(), command_line)?;
    match (games, bad) {
        (0, _) => Err(Failure::Wrong(text!("pdn-no-games", file = path))),
        (_, 0) => Ok(()),
        _ => Err(Failure::Wrong(text!("cli-bad-games", bad = bad, games = games, file = path))),
    }
}
