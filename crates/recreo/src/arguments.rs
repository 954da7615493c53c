//! The command line: which window to open.

use std::path::PathBuf;
use std::process::ExitCode;

use apocalipsis::City;
use clap::{Arg, ArgMatches, Command, value_parser};
use command_line::CommandLine;
use messages::text;
use phrases::ToText;
use players::Name;

use crate::meeting::{self, Meeting};

/// A window.
#[derive(Clone, Debug)]
pub enum Destination {
    /// The launcher.
    Launcher,
    /// The tournaments.
    Tournaments,
    /// Damas, with a file to recover if one was named.
    Damas(Option<PathBuf>),
    /// Apocalipsis, with a city to play if one was given.
    Apocalipsis(Option<City>),
    /// Snake.
    Snake,
}

/// What the command line asks for.
pub struct Arguments {
    /// The first window.
    pub destination: Destination,
    /// The invitation that Damas makes or joins, if it does.
    pub meeting: Option<Meeting>,
    /// The seed of the first game.
    pub seed: Option<u64>,
    /// Who is to play.
    pub player: Option<Name>,
}

/// Reads the command line, or gives the code to exit with.
pub fn parse(command_line: &CommandLine) -> Result<Arguments, ExitCode> {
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
    let player = Arg::new("player")
        .long("player")
        .value_name(say(text!("cli-player-name")))
        .global(true)
        .help(say(text!("cli-player")));
    let city = Arg::new("city")
        .long("city")
        .value_name(say(text!("cli-city-name")))
        .help(say(text!("cli-city")));
    let damas = Command::new("damas")
        .about(say(text!("damas-name")))
        .arg(&file)
        .args(meeting::options(&command_line.catalog));
    let command = Command::new("recreo")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say(text!("launcher-tagline")))
        .args([&file, &seed, &player])
        .subcommand(damas)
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
    let meeting = matches.subcommand_matches("damas").map_or(Ok(None), Meeting::of);
    let meeting = meeting.map_err(|reason| {
        command_line.complain(&reason);
        ExitCode::from(2)
    })?;
    let refuse_blank = || {
        command_line.complain(&text!("cli-player-blank"));
        ExitCode::from(2)
    };
    let typed = matches.get_one::<String>("player");
    let player = typed.map(|typed| Name::new(typed).ok_or_else(refuse_blank)).transpose()?;
    Ok(Arguments { destination, meeting, seed: matches.get_one("seed").copied(), player })
}
