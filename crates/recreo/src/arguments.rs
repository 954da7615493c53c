//! The command line: which window to open.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use messages::{CommandLine, text};

/// The first window.
#[derive(Clone, Debug)]
pub enum Destination {
    /// The launcher.
    Launcher,
    /// Damas, with a file to recover if one was named.
    Damas(Option<PathBuf>),
}

/// Reads the command line, or gives the code to exit with.
pub fn parse(command_line: &CommandLine) -> Result<Destination, ExitCode> {
    let say = |text| command_line.catalog.say(&text);
    let file = Arg::new("file")
        .value_name(say(text!("cli-file-name")))
        .value_parser(value_parser!(PathBuf))
        .help(say(text!("cli-file")));
    let seed = Arg::new("seed")
        .long("seed")
        .value_name("N")
        .value_parser(value_parser!(u64))
        .global(true)
        .help(say(text!("cli-seed")));
    let command = Command::new("recreo")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say(text!("launcher-tagline")))
        .args([&file, &seed])
        .subcommand(Command::new("damas").about(say(text!("damas-name"))).arg(file));
    let matches = command_line.parse(command)?;
    let file_of = |matches: &ArgMatches| matches.get_one::<PathBuf>("file").cloned();
    Ok(match (matches.subcommand_matches("damas"), file_of(&matches)) {
        (None, None) => Destination::Launcher,
        (damas, file) => Destination::Damas(damas.and_then(file_of).or(file)),
    })
}
