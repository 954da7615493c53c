//! The command line: which window to open.

use std::path::PathBuf;
use std::process::ExitCode;

use apocalipsis::City;
use clap::{Arg, ArgMatches, Command, value_parser};
use command_line::CommandLine;
use messages::text;
use phrases::ToText;

/// The first window.
#[derive(Clone, Debug)]
pub enum Destination {
    /// The launcher.
    Launcher,
    /// Damas, with a file to recover if one was named.
    Damas(Option<PathBuf>),
    /// Apocalipsis, with a city to play if one was given.
    Apocalipsis(Option<City>),
    /// Snake.
    Snake,
}

/// Reads the first window and the seed from the command line, or gives the code to exit with.
pub fn parse(command_line: &CommandLine) -> Result<(Destination, Option<u64>), ExitCode> {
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
    let city = Arg::new("city")
        .long("city")
        .value_name(say(text!("cli-city-name")))
        .help(say(text!("cli-city")));
    let command = Command::new("recreo")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say(text!("launcher-tagline")))
        .args([&file, &seed])
        .subcommand(Command::new("damas").about(say(text!("damas-name"))).arg(file))
        .subcommand(Command::new("apocalipsis").about(say(text!("apocalipsis-name"))).arg(city))
        .subcommand(Command::new("snake").about(say(text!("snake-name"))));
    let matches = command_line.parse(command)?;
    let file_of = |matches: &ArgMatches| matches.get_one::<PathBuf>("file").cloned();
    let destination = match (matches.subcommand(), file_of(&matches)) {
        (None, None) => Destination::Launcher,
        (Some(("snake", _)), _) => Destination::Snake,
        (Some(("apocalipsis", game)), _) => {
            let city = game.get_one::<String>("city").map(|text| text.parse::<City>()).transpose();
            Destination::Apocalipsis(city.map_err(|error| {
                command_line.complain(&error.to_text());
                ExitCode::FAILURE
            })?)
        }
        (damas, file) => Destination::Damas(damas.and_then(|(_, game)| file_of(game)).or(file)),
    };
    Ok((destination, matches.get_one("seed").copied()))
}
