//! `recreo-cli snake`: games played by the autopilot, and rounds between computer players.

use std::io::Write;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use messages::{Catalog, Text, text};
use snake::duel::{Arena, Level, Rival, Round};
use snake::options::Options;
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
    let duel = Command::new("duel")
        .about(catalog.say(&text!("cli-duel")))
        .arg(
            option("levels", text!("cli-levels"))
                .value_name("A,B")
                .value_parser(levels)
                .required(true),
        )
        .arg(number("seed", text!("cli-seed")).required(true))
        .arg(number("games", text!("cli-rounds")));
    Command::new("snake")
        .about(catalog.say(&text!("snake-name")))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(auto)
        .subcommand(duel)
}

fn levels(text: &str) -> Result<[Level; 2], &'static str> {
    let level = |number: &str| {
        Level::ALL.get(number.trim().parse::<usize>().ok()?.checked_sub(1)?).copied()
    };
    let both =
        text.split_once(',').and_then(|(first, second)| Some([level(first)?, level(second)?]));
    both.ok_or("not A,B")
}

/// Plays the games, each with the next seed, and prints a line for each.
pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let Some((name, matches)) = matches.subcommand() else { return Ok(()) };
    let first: u64 = matches.get_one("seed").copied().unwrap_or_default();
    for index in 0..matches.get_one("games").copied().unwrap_or(1) {
        let seed = first.wrapping_add(index);
        let row = match name {
            "duel" => duel(matches.get_one("levels").copied().unwrap_or([Level::Easy; 2]), seed),
            _ => play(classic_game(matches, seed)?, matches.get_flag("trace")),
        };
        writeln!(out, "{row}")?;
        out.flush()?;
    }
    Ok(())
}

fn duel(levels: [Level; 2], seed: u64) -> String {
    let mut round = Round::new(Arena::new(Options::default(), 2, seed), 0, seed);
    round.play_out(&mut [0, 1].map(|seat| Rival::new(levels[seat], seat, seed)));
    let winner = round.winner().map_or("tie".to_owned(), |seat| (seat + 1).to_string());
    format!("{winner}\t{}", round.steps())
}

fn classic_game(matches: &ArgMatches, seed: u64) -> Result<Game, Failure> {
    let (width, height) = matches.get_one("size").copied().unwrap_or_default();
    let mut setup = Setup::new(width, height, seed);
    setup.blocks = matches.get_one("obstacles").copied().unwrap_or_default();
    Game::new(setup).map_err(|error| match error {
        SetupError::Size(least, most) => {
            Failure::Unreadable(text!("cli-bad-size", least = least, most = most))
        }
        SetupError::Crowded(blocks) => Failure::Unreadable(text!("cli-crowded", blocks = blocks)),
    })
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
