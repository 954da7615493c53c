//! `recreo-cli snake`: games played by the autopilot.

use std::io::Write;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use messages::{Catalog, Text, text};
use snake::{Autopilot, Game, Outcome, Setup, SetupError};

use crate::failure::Failure;

/// The command and its arguments.
pub fn command(catalog: &Catalog) -> Command {
    let option = |id: &'static str, help: Text| Arg::new(id).long(id).help(catalog.say(&help));
    let number = |id, help| option(id, help).value_name("N").value_parser(value_parser!(u64));
    let size = |text: &str| {
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(across, down)| across.parse::<u32>().ok().zip(down.parse::<u32>().ok()));
        sides.ok_or("not WxH")
    };
    let auto = Command::new("auto")
        .about(catalog.say(&text!("cli-auto")))
        .arg(
            option("size", text!("cli-size"))
                .value_name(catalog.say(&text!("cli-size-name")))
                .value_parser(size)
                .required(true),
        )
        .arg(
            number("obstacles", text!("cli-obstacles"))
                .value_parser(value_parser!(u32))
                .required(true),
        )
        .arg(number("seed", text!("cli-seed")).required(true))
        .arg(number("games", text!("cli-games")))
        .arg(option("trace", text!("cli-trace")).action(ArgAction::SetTrue));
    Command::new("snake")
        .about(catalog.say(&text!("snake-name")))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(auto)
}

/// Plays the games, each with the next seed, and prints a line for each.
pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let Some(matches) = matches.subcommand_matches("auto") else { return Ok(()) };
    let (width, height) = matches.get_one("size").copied().unwrap_or_default();
    let seed: u64 = matches.get_one("seed").copied().unwrap_or_default();
    for index in 0..matches.get_one("games").copied().unwrap_or(1) {
        let mut setup = Setup::new(width, height, seed.wrapping_add(index));
        setup.blocks = matches.get_one("obstacles").copied().unwrap_or_default();
        let game = Game::new(setup).map_err(|error| match error {
            SetupError::Size(least, most) => {
                Failure::Unreadable(text!("cli-bad-size", least = least, most = most))
            }
            SetupError::Crowded(blocks) => {
                Failure::Unreadable(text!("cli-crowded", blocks = blocks))
            }
        })?;
        writeln!(out, "{}", play(game, matches.get_flag("trace")))?;
        out.flush()?;
    }
    Ok(())
}

fn play(mut game: Game, trace: bool) -> String {
    let start = game.snakes()[0].body.clone();
    let mut pilot = Autopilot::new(&game, 0);
    let mut pills = Vec::from_iter(game.pill());
    let mut moves = String::new();
    while let Some(heading) = pilot.steer(&game) {
        game.step(&[heading]);
        moves.push(game.snakes()[0].heading.key());
        pills.extend(game.pill().filter(|pill| pills.last() != Some(pill)));
    }
    let outcome = match game.outcome() {
        Some(Outcome::Filled) => "won",
        Some(Outcome::Crashed) => "crashed",
        None => "stalled",
    };
    if !trace {
        return format!("{outcome}\t{}\t{}", game.snakes()[0].body.len(), game.steps());
    }
    let field = game.field();
    let obstacles = Vec::from_iter(game.field().obstacles());
    serde_json::json!({
        "width": field.width(), "height": field.height(), "obstacles": obstacles,
        "snake": start, "pills": pills, "moves": moves, "outcome": outcome,
    })
    .to_string()
}
