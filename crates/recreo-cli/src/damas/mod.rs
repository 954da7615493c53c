//! `recreo-cli damas`: the commands for English draughts.

mod endgames;
mod engine;
mod files;
mod positions;
mod study;

use std::io::Write;
use std::path::PathBuf;

use clap::{Arg, ArgGroup, ArgMatches, Command, value_parser};
use command_line::CommandLine;
use draughts_engine::{Endgames, Level};
use draughts_study::ballots;
use messages::{Catalog, Text, text};

use crate::club;
use crate::failure::Failure;

/// Deeper counts would not finish, except where they would overflow the stack first.
const DEEPEST_PERFT: u32 = 64;

const MOST_THREADS: u16 = 256;

/// The commands and their arguments.
pub fn command(catalog: &Catalog) -> Command {
    let command = |name: &'static str, about: Text| Command::new(name).about(catalog.say(&about));
    let argument = |id: &'static str, help: Text| Arg::new(id).help(catalog.say(&help));
    let option = |id: &'static str, help: Text| argument(id, help).long(id).value_name("N");
    let file = argument("file", text!("cli-file"))
        .value_name(catalog.say(&text!("cli-file-name")))
        .value_parser(value_parser!(PathBuf))
        .required(true);
    let fen = argument("fen", text!("cli-fen")).value_name("FEN");
    let depth = argument("depth", text!("cli-depth", most = DEEPEST_PERFT))
        .value_name(format!("0-{DEEPEST_PERFT}"))
        .value_parser(value_parser!(u32).range(..=i64::from(DEEPEST_PERFT)))
        .required(true);
    let hardest = Level::HARDEST.number();
    let best = command("best", text!("cli-best"))
        .arg(fen.clone().long("fen").required(true))
        .arg(option("ms", text!("cli-ms")).value_parser(value_parser!(u64)))
        .arg(
            option("level", text!("cli-level"))
                .value_name(format!("1-{hardest}"))
                .value_parser(value_parser!(u8).range(1..=i64::from(hardest))),
        )
        .arg(
            option("threads", text!("cli-threads"))
                .value_name(format!("1-{MOST_THREADS}"))
                .value_parser(value_parser!(u16).range(1..=i64::from(MOST_THREADS))),
        )
        .group(ArgGroup::new("limit").args(["ms", "level"]).required(true));
    let [review, explain] = [("review", text!("cli-review")), ("explain", text!("cli-explain"))]
        .map(|(name, about)| {
            command(name, about)
                .arg(&file)
                .arg(option("game", text!("cli-game")).value_parser(value_parser!(u32).range(1..)))
                .arg(option("ms", text!("cli-review-ms")).value_parser(value_parser!(u64)))
        });
    let player = option("player", text!("cli-history-player"))
        .value_name(catalog.say(&text!("cli-player-name")));
    let pieces = option("pieces", text!("cli-pieces"))
        .value_name(format!("1-{}", Endgames::MOST_PIECES))
        .value_parser(value_parser!(u32).range(1..=i64::from(Endgames::MOST_PIECES)))
        .required(true);
    let endgames = command("endgames", text!("cli-endgames"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(command("build", text!("cli-build")).arg(pieces))
        .subcommand(command("probe", text!("cli-probe")).arg(fen.clone().required(true)));
    command("damas", text!("damas-name"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(command("check", text!("cli-check")).arg(&file))
        .subcommand(command("export", text!("cli-export")).arg(&file))
        .subcommand(command("moves", text!("cli-moves")).arg(fen.clone().required(true)))
        .subcommand(command("perft", text!("cli-perft")).arg(depth).arg(fen.long("fen")))
        .subcommand(best)
        .subcommand(command("bench", text!("cli-bench")))
        .subcommand(command("hub", text!("cli-hub")))
        .subcommand(endgames)
        .subcommand(review)
        .subcommand(explain)
        .subcommand(command("history", text!("cli-history")).arg(player))
        .subcommand(command("puzzles", text!("cli-puzzles")))
        .subcommand(command("ballots", text!("cli-ballots")))
}

/// Runs the command that was chosen.
pub fn run(
    matches: &ArgMatches,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let file =
        |matches: &ArgMatches| matches.get_one::<PathBuf>("file").cloned().unwrap_or_default();
    match matches.subcommand() {
        Some(("check", matches)) => files::check(&file(matches), command_line, out),
        Some(("export", matches)) => files::export(&file(matches), command_line, out),
        Some(("moves", matches)) => positions::moves(matches, out),
        Some(("perft", matches)) => positions::perft(matches, out),
        Some(("best", matches)) => engine::best(matches, command_line, out),
        Some(("review", matches)) => study::review(&file(matches), matches, command_line, out),
        Some(("explain", matches)) => study::explain(&file(matches), matches, command_line, out),
        Some(("history", matches)) => club::history(matches, command_line, out),
        Some(("puzzles", _)) => study::puzzles(out),
        Some(("ballots", _)) => Ok(out.write_all(ballots::TABLE.as_bytes())?),
        Some(("bench", _)) => engine::bench(out),
        Some(("hub", _)) => engine::hub(),
        Some(("endgames", matches)) => endgames::run(matches, command_line, out),
        _ => Ok(()),
    }
}
