//! `recreo-cli`: Recreo's games for scripts and other programs.
//!
//! Results go to standard output, tab-separated and never translated. Messages go to standard
//! error, in the user's language.

mod apocalipsis;
mod club;
mod damas;
mod failure;
mod progress;
mod snake;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Command;
use command_line::CommandLine;
use messages::{Language, text};

use crate::failure::Failure;

fn main() -> ExitCode {
    let command_line = CommandLine::new(Language::from_environment());
    let command = Command::new("recreo-cli")
        .version(env!("CARGO_PKG_VERSION"))
        .about(command_line.catalog.say(&text!("cli-about")))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(damas::command(&command_line.catalog))
        .subcommand(apocalipsis::command(&command_line.catalog))
        .subcommand(snake::command(&command_line.catalog))
        .subcommand(Command::new("players").about(command_line.catalog.say(&text!("cli-players"))));
    let matches = match command_line.parse(command) {
        Ok(matches) => matches,
        Err(code) => return code,
    };
    // Not locked, because `damas hub` writes from a thread of its own.
    let mut out = BufWriter::new(io::stdout());
    let result = match matches.subcommand() {
        Some(("damas", matches)) => damas::run(matches, &command_line, &mut out),
        Some(("apocalipsis", matches)) => apocalipsis::run(matches, &mut out),
        Some(("snake", matches)) => snake::run(matches, &mut out),
        Some(("players", _)) => club::list(&command_line, &mut out),
        _ => Ok(()),
    };
    match out.flush().map_err(Failure::from).and(result) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&command_line),
    }
}
