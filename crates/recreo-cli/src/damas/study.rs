//! `damas review`, `damas explain` and `damas puzzles`.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::ArgMatches;
use command_line::CommandLine;
use draughts::pdn::Record;
use draughts_engine::{Endgames, Search};
use draughts_study::analyst::Analyst;
use draughts_study::review::{Kind, Review};
use draughts_study::{tables, written};
use messages::{Language, text};

use super::{endgames, files};
use crate::failure::Failure;
use crate::progress::Progress;

/// Prints a game as PDN, with a mark, a sentence and the better line for each mistake. Like all
/// output it does not depend on the locale, so the sentences are English unless `--lang` is given.
pub fn review(
    path: &Path,
    matches: &ArgMatches,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (record, review) = reviewed(path, matches, command_line)?;
    let is_chosen = matches.contains_id("lang");
    let language = if is_chosen { command_line.catalog.language() } else { Language::English };
    let annotated = review.map(|review| phrases::mistakes::annotated(&record, &review, language));
    Ok(write!(out, "{}", annotated.unwrap_or(record))?)
}

/// Prints a row for each mistake: ply, move, mark, kind, the line that shows it and the better move.
pub fn explain(
    path: &Path,
    matches: &ArgMatches,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (record, review) = reviewed(path, matches, command_line)?;
    for mistake in review.iter().flat_map(|review| &review.mistakes) {
        let steps = record.line().steps[..=mistake.step].iter();
        let ply = steps.filter_map(|(step, _)| step.played()).count();
        let mark = if mistake.is_blunder { "??" } else { "?" };
        let kind = mistake.kind();
        let line = match mistake.line() {
            line @ [_, ..] if kind != Kind::Huff => written(line, " "),
            _ => "-".to_owned(),
        };
        let (played, better) = (mistake.played, mistake.better[0]);
        writeln!(out, "{ply}\t{played}\t{mark}\t{}\t{line}\t{better}", kind.name())?;
    }
    Ok(())
}

/// The game that was asked for, and its review.
fn reviewed(
    path: &Path,
    matches: &ArgMatches,
    command_line: &CommandLine,
) -> Result<(Record, Option<Review>), Failure> {
    let number = matches.get_one::<u32>("game").copied().unwrap_or(1);
    let record = files::game(path, number, command_line)?;
    let search = matches.get_one("ms").copied().map(Duration::from_millis).map(Search::for_time);
    let mut endgames = endgames::open(Endgames::MOST_PIECES, command_line);
    if tables::serve_review(&record) {
        endgames::add_unasked(&mut endgames, command_line);
    }
    let never = AtomicBool::new(false);
    let mut analyst = Analyst::new(endgames, &never);
    let progress = Progress::new(command_line.catalog.say(&text!("review-running")));
    let review = Review::of(&record, &mut analyst, search, |share| progress.show(share));
    Ok((record, review))
}

/// Prints a row for each puzzle: FEN, difficulty and solution.
pub fn puzzles(out: &mut impl Write) -> Result<(), Failure> {
    Ok(out.write_all(draughts_study::puzzles::TABLE.as_bytes())?)
}
