//! The commands that read a file of games.

use std::io::{self, Write};
use std::path::Path;

use draughts::pdn::{self, BadGame, Record};
use messages::{CommandLine, Text, text};

use crate::failure::Failure;

/// Prints a row for each game: index, status, plies, last legal position, and any cause.
pub fn check(path: &Path, out: &mut impl Write) -> Result<(), Failure> {
    for_each_game(path, |index, game| match game {
        Ok(record) => writeln!(out, "{index}\tok\t{}\t{}", record.plies(), record.final_position()),
        Err(bad) => {
            let fen = bad.position.map_or_else(|| "-".to_owned(), |position| position.to_string());
            writeln!(out, "{index}\terror\t{}\t{fen}\t{bad}", bad.plies)
        }
    })
}

/// Prints the good games as PDN 3.0, and says why each of the others is left out.
pub fn export(
    path: &Path,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    for_each_game(path, |index, game| match game {
        Ok(record) => writeln!(out, "{record}"),
        Err(bad) => {
            command_line.complain(&text!("cli-left-out", index = index, fault = Text::from(bad)));
            Ok(())
        }
    })
}

/// A file's bytes.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    store::read(path).map_err(|error| {
        Failure::Unreadable(text!("cannot-read", file = path, cause = Text::from(&error)))
    })
}

/// Visits every game, and then fails if any was bad or there was none.
fn for_each_game(
    path: &Path,
    mut visit: impl FnMut(usize, Result<&Record, &BadGame>) -> io::Result<()>,
) -> Result<(), Failure> {
    let bytes = read(path)?;
    let (mut games, mut bad) = (0, 0_usize);
    for game in pdn::read(&pdn::decode(&bytes)) {
        games += 1;
        bad += usize::from(game.is_err());
        visit(games, game.as_ref().map_err(Box::as_ref))?;
    }
    match (games, bad) {
        (0, _) => Err(Failure::Wrong(text!("pdn-no-games", file = path))),
        (_, 0) => Ok(()),
        _ => Err(Failure::Wrong(text!("cli-bad-games", bad = bad, games = games, file = path))),
    }
}
