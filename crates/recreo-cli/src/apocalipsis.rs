//! `recreo-cli apocalipsis`: dealing, solving and playing cities, and listing the story's.

use std::io::Write;

use apocalipsis::campaign::{District, Place};
use apocalipsis::{City, Direction, Game, Outcome, Solution, Tier};
use clap::{Arg, ArgMatches, Command, value_parser};
use messages::{Catalog, Text, text};
use phrases::ToText;

use crate::failure::Failure;

/// The commands and their arguments.
pub fn command(catalog: &Catalog) -> Command {
    let command = |name: &'static str, about: Text| Command::new(name).about(catalog.say(&about));
    let argument =
        |id: &'static str, help: Text| Arg::new(id).help(catalog.say(&help)).required(true);
    let city = argument("city", text!("cli-city")).value_name(catalog.say(&text!("cli-city-name")));
    let tiers: Vec<_> = Tier::ALL.iter().map(|tier| tier.name()).collect();
    let tier = argument("tier", text!("tier")).long("tier").value_name(tiers.join("|"));
    let seed = argument("seed", text!("cli-seed")).long("seed").value_name("N");
    let new = command("new", text!("cli-new"))
        .arg(tier.value_parser(tiers).hide_possible_values(true))
        .arg(seed.value_parser(value_parser!(u64)));
    let keys = argument("keys", text!("cli-keys")).value_name("URDL");
    command("apocalipsis", text!("apocalipsis-name"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(new)
        .subcommand(command("solve", text!("cli-solve")).arg(&city))
        .subcommand(command("play", text!("cli-play")).arg(city).arg(keys))
        .subcommand(command("campaign", text!("cli-campaign")))
}

/// Runs the command that was chosen.
pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let Some((command, matches)) = matches.subcommand() else { return Ok(()) };
    let word = |id| matches.get_one::<String>(id).map_or("", String::as_str);
    let game = || {
        word("city")
            .parse::<City>()
            .map(|city| Game::new(&city))
            .map_err(|error| Failure::Wrong(error.to_text()))
    };
    let row = match command {
        "new" => {
            let tier = Tier::named(word("tier")).unwrap_or(Tier::Easy);
            let (city, route) =
                apocalipsis::deal(tier, matches.get_one("seed").copied().unwrap_or_default());
            format!("{city}\t{}", par_and_keys(&route))
        }
        "solve" => solution(&game()?),
        "campaign" => return campaign(out),
        _ => play(game()?, word("keys"))?,
    };
    Ok(writeln!(out, "{row}")?)
}

fn campaign(out: &mut impl Write) -> Result<(), Failure> {
    for district in District::ALL {
        for (place, city) in district.places().filter_map(|place| Some((place, place.city()?))) {
            let road = if matches!(place, Place::Main(_)) { "main" } else { "side" };
            let solution = solution(&Game::new(&city));
            writeln!(out, "{}\t{}\t{road}\t{city}\t{solution}", district.chapter(), place.id())?;
        }
    }
    Ok(())
}

fn solution(game: &Game) -> String {
    match apocalipsis::solve(game) {
        Solution::Escape(route) => par_and_keys(&route),
        Solution::Impossible => "none".to_owned(),
        Solution::Unknown => "unknown".to_owned(),
    }
}

fn par_and_keys(route: &[Direction]) -> String {
    format!(
        "{}\t{}",
        route.len(),
        route.iter().map(|direction| direction.key()).collect::<String>()
    )
}

fn play(mut game: Game, keys: &str) -> Result<String, Failure> {
    for key in keys.chars().filter(|key| !key.is_whitespace()) {
        let unknown = || Failure::Wrong(text!("cli-bad-key", key = key.to_string()));
        // As in the window, a refused step costs nothing, and so does one after the end.
        game.step(Direction::from_key(key).ok_or_else(unknown)?).ok();
    }
    let outcome = match game.outcome() {
        None => "playing",
        Some(Outcome::Escaped) => "escaped",
        Some(Outcome::Bitten) => "bitten",
        Some(Outcome::Detected) => "detected",
        Some(Outcome::Trapped) => "trapped",
    };
    Ok(format!("{outcome}\t{}\t{}", game.steps(), game.tom()))
}
