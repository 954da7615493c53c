//! `players` and `damas history`, which read the players' database.

use std::io::Write;
use std::sync::mpsc;

use clap::ArgMatches;
use command_line::CommandLine;
use messages::text;
use phrases::ToText;
use players::damas::history;
use players::{Club, Db, Name, News, roster, summary};
use store::{Store, Trouble};

use crate::failure::Failure;

/// Prints a row for each player: name, finished games of Damas, puzzles solved, campaign stars and
/// best Snake score.
pub fn list(command_line: &CommandLine, out: &mut impl Write) -> Result<(), Failure> {
    let players = read(command_line, |db| {
        let with_summary =
            |player: roster::Player| Ok((summary::of(db, &player.name)?, player.name));
        roster::all(db)?.into_iter().map(with_summary).collect::<players::Result<Vec<_>>>()
    })?;
    for (own, name) in players {
        let summary::Summary { finished_games, puzzles, stars, best_snake_score, .. } = own;
        writeln!(out, "{name}\t{finished_games}\t{puzzles}\t{stars}\t{best_snake_score}")?;
    }
    Ok(())
}

/// Prints the finished games of one player or of all as PDN, the oldest first.
pub fn history(
    matches: &ArgMatches,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let typed = matches.get_one::<String>("player");
    let blank = || Failure::Unreadable(text!("cli-player-blank"));
    let name = typed.map(|typed| Name::new(typed).ok_or_else(blank)).transpose()?;
    let games = read(command_line, move |db| match &name {
        Some(name) if roster::named(db, name)?.is_none() => Ok(None),
        name => history::texts(db, name.as_ref()).map(Some),
    })?;
    let unknown =
        || Failure::Wrong(text!("cli-no-such-player", name = typed.map_or("", String::as_str)));
    for (place, game) in games.ok_or_else(unknown)?.iter().enumerate() {
        write!(out, "{}{game}", if place == 0 { "" } else { "\n" })?;
    }
    Ok(())
}

/// Answers a query, and tells of any trouble. It fails if the answer would not be the database's.
fn read<T: Send + 'static>(
    command_line: &CommandLine,
    query: impl Fn(&Db<'_>) -> players::Result<T> + Send + 'static,
) -> Result<T, Failure> {
    let store = Store::from_environment();
    let database = players::file_in(&store);
    let (listener, news) = mpsc::channel();
    let first_player = phrases::first_player(&command_line.catalog);
    let answer = Club::open(&store, first_player, move |news| _ = listener.send(news)).read(query);
    for news in news {
        let News::Trouble(trouble) = news else { continue };
        match &trouble {
            Trouble::Newer(file) | Trouble::Unreadable(file, _) if *file == database => {
                return Err(Failure::Unreadable(trouble.to_text()));
            }
            Trouble::Unwritable(file, cause) => {
                command_line.complain(&text!(
                    "cannot-write",
                    file = file.as_path(),
                    cause = cause.to_text()
                ));
            }
            _ => command_line.complain(&trouble.to_text()),
        }
    }
    answer.ok_or_else(|| Failure::Unreadable(Trouble::Damaged(database).to_text()))
}
