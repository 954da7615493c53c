//! The checker on hundreds of games, reviewed as the window reviews them. `make explain` runs it.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;

use draughts::pdn::{self, Record};
use draughts::{CaptureRule, Game, Outcome, Position};
use draughts_engine::{Endgames, Level, Search};
use draughts_study::review::Kind;
use draughts_study::{ballots, tables};
use rayon::prelude::*;

use crate::checker::check_all;
use crate::{dice, whole_review};

/// Checks every claim about some games, prints how many mistakes there are of each kind, and gives
/// the share that is only `position`.
fn survey(records: impl Iterator<Item = Record>) -> f64 {
    let mut endgames = Endgames::default();
    tables::complete(&mut endgames, |_| true).unwrap();
    let check = |record: &Record| {
        let review = whole_review(record, &endgames, None);
        let is_true =
            catch_unwind(AssertUnwindSafe(|| check_all(record, &review, &endgames))).is_ok();
        (review.mistakes, is_true)
    };
    let records: Vec<_> = records.collect();
    let reviews: Vec<_> = records.par_iter().with_max_len(1).map(check).collect();
    let wrongly_explained = reviews.iter().filter(|(_, is_true)| !is_true).count();
    let mut kinds = BTreeMap::new();
    for mistake in reviews.iter().flat_map(|(mistakes, _)| mistakes) {
        *kinds.entry(mistake.kind()).or_insert(0_u32) += 1;
    }
    let count: u32 = kinds.values().sum();
    let share = f64::from(kinds.get(&Kind::Position).copied().unwrap_or(0)) / f64::from(count);
    println!("{count} mistakes, {:.1}% of them position: {kinds:?}", 100.0 * share);
    assert_eq!(wrongly_explained, 0, "games with a false claim");
    share
}

#[test]
#[ignore = "takes minutes"]
fn no_claim_is_false_in_200_games_between_levels_1_to_5_and_few_are_positional() {
    let never = AtomicBool::new(false);
    let mut below = dice(17);
    let play = |_| {
        let mut game = Game::new(Position::START, CaptureRule::Compulsory);
        for chosen in ballots::draw(below(1_000) as u64).unwrap().moves {
            game.play(chosen).unwrap();
        }
        let levels = [(); 2].map(|()| Level::new(1 + below(5) as u8).unwrap());
        while game.outcome().is_none() {
            let search = Search::at_level(levels[game.position().turn() as usize]);
            game.play(search.best_move(&game, &never).unwrap().best).unwrap();
        }
        Record::new(&game)
    };
    assert!(survey((0..200).map(play)) <= 0.15);
}

#[test]
#[ignore = "takes minutes, and needs a file of games"]
fn no_claim_is_false_in_100_decisive_games_of_masters() {
    let file = std::env::var("GAMES").expect("GAMES names a PDN file");
    let bytes = std::fs::read(file).unwrap();
    let text = pdn::decode(&bytes);
    let is_decisive = |record: &Record| matches!(record.outcome(), Some(Outcome::Win(..)));
    let records: Vec<_> = pdn::read(&text).flatten().filter(is_decisive).take(100).collect();
    assert_eq!(records.len(), 100);
    survey(records.into_iter());
}
