//! `damas review` and `damas puzzles`.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::ArgMatches;
use command_line::CommandLine;
use draughts_engine::{Endgames, Search};
use draughts_study::analyst::Analyst;
use draughts_study::review::Review;
use draughts_study::tables;
use messages::text;

use super::{endgames, files};
use crate::failure::Failure;
use crate::progress::Progress;

/// Prints a game as PDN, with its mistakes marked and the better line for each.
pub fn review(
    path: &Path,
    matches: &ArgMatches,
    command_line: &CommandLine,
    out: &mut impl Write,
) -> Result<(), Failure> {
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
    drop(progress);
    Ok(review.iter().try_for_each(|review| write!(out, "{}", review.annotate(&record)))?)
}

/// Prints a row for each puzzle: FEN, difficulty and solution.
pub fn puzzles(out: &mut impl Write) -> Result<(), Failure> {
    Ok(out.write_all(draughts_study::puzzles::TABLE.as_bytes())?)
}
