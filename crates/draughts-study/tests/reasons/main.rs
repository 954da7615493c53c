//! Every reason that a review gives is true. The checks here share no code with the review.
#![allow(clippy::unwrap_used)]

mod checker;
mod survey;

use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::atomic::AtomicBool;

use draughts::pdn::{self, Record};
use draughts::{CaptureRule, Choice, Draw, Game, Outcome, Position, Side, Squares};
use draughts_engine::{Endgames, Level, Search};
use draughts_study::analyst::Analyst;
use draughts_study::review::{Kind, Loss, Mistake, Reason, Review, Weakness};
use draughts_study::tables;

use checker::{check, check_all, continued, result};

fn whole_review(record: &Record, endgames: &Endgames, search: Option<Search>) -> Review {
    let never = AtomicBool::new(false);
    let mut analyst = Analyst::new(endgames.clone(), &never);
    Review::of(record, &mut analyst, search, |_| {}).unwrap()
}

fn review(record: &Record, endgames: &Endgames, search: Option<Search>) -> Vec<Mistake> {
    whole_review(record, endgames, search).mistakes
}

fn record(fen: &str, moves: &str) -> Record {
    pdn::read(&format!("[FEN \"{fen}\"] {moves} *")).next().unwrap().unwrap()
}

fn small_tables() -> Endgames {
    let mut endgames = Endgames::default();
    endgames.build(4, |_| true).unwrap();
    endgames
}

/// A seeded source of numbers below a limit.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |limit| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    }
}

#[test]
fn every_reason_in_seeded_games_between_beginners_follows_from_its_line() {
    let endgames = small_tables();
    let never = AtomicBool::new(false);
    let mut below = dice(14);
    let mut kinds = HashMap::new();
    for _ in 0..25 {
        let mut game = Game::new(Position::START, CaptureRule::Compulsory);
        while game.outcome().is_none() && game.cursor() < 70 {
            let moves = game.allowed_moves();
            let level = Search::at_level(Level::new(1 + below(4) as u8).unwrap());
            let chosen = match below(6) {
                0 => moves[below(moves.len())],
                _ => level.best_move(&game, &never).unwrap().best,
            };
            game.play(chosen).unwrap();
        }
        let record = Record::new(&game);
        let found = whole_review(&record, &endgames, Some(Search::for_nodes(10_000)));
        check_all(&record, &found, &endgames);
        for mistake in found.mistakes {
            *kinds.entry((discriminant(&mistake.reason), mistake.kind().name())).or_insert(0) += 1;
        }
    }
    assert!(kinds.len() >= 7 && kinds.values().sum::<u32>() > 150, "{kinds:?}");
}

#[test]
fn every_reason_follows_from_its_line_where_captures_are_missed_and_huffed() {
    let endgames = small_tables();
    let mut below = dice(2);
    let mut missed = 0;
    for _ in 0..6 {
        let mut game = Game::new(Position::START, CaptureRule::Huff);
        while game.outcome().is_none() && game.cursor() < 50 {
            let moves = game.allowed_moves();
            game.play(moves[below(moves.len())]).unwrap();
            if let Some(offender) = game.missed_capture().and_then(|m| m.offenders.iter().next()) {
                game.choose([Choice::Huff(offender), Choice::Compel, Choice::Pass][below(3)])
                    .unwrap();
            }
        }
        let record = Record::new(&game);
        for mistake in review(&record, &endgames, Some(Search::for_nodes(5_000))) {
            check(&record, &mistake, &endgames);
            missed += usize::from(mistake.reason == Reason::MissedCapture);
        }
    }
    assert!(missed > 10, "{missed}");
}

/// The one mistake of a game, checked.
fn only_mistake(fen: &str, moves: &str, endgames: &Endgames) -> Mistake {
    let record = record(fen, moves);
    let mut mistakes = review(&record, endgames, None);
    assert_eq!(mistakes.len(), 1, "{fen}: {mistakes:?}");
    check(&record, &mistakes[0], endgames);
    mistakes.remove(0)
}

#[test]
fn two_single_captures_for_one_are_not_called_a_shot() {
    let mistake = only_mistake("B:WK15,18:B5,13", "5-9", &Endgames::default());
    assert_eq!(mistake.kind(), Kind::Trapped);
    assert_eq!(format!("{:?}", mistake.answer), "[18-14, 9x18, 15x22, 13-17, 22x13]");
}

#[test]
fn what_the_move_itself_takes_is_counted() {
    let endgames = small_tables();
    // The other capture leads to the same two-for-two.
    assert_eq!(review(&record("B:WK7,14,27:B10,16,K31", "31x24"), &endgames, None), []);
    let fen = "B:W13,17,18,19,20,24,28,30,31,32:B1,2,5,6,7,10,11,12,14,15";
    let reason = only_mistake(fen, "14x21", &endgames).reason;
    assert!(
        matches!(reason, Reason::GivesBack(trade) if (trade.taken, trade.given) == (2, 2)),
        "{reason:?}"
    );
}

#[test]
fn a_move_is_not_blamed_for_what_the_better_one_does_too() {
    let endgames = small_tables();
    let mistake = only_mistake("B:W7,12,K15,16,25,29,30:B3,10,11,13,21", "11x18", &endgames);
    // Both captures take the king, so the line goes on to the second piece.
    assert!(matches!(mistake.reason, Reason::Misses(_)), "{mistake:?}");
    let line = &mistake.better;
    assert_eq!(line.iter().step_by(2).map(|own| own.captured().len()).sum::<u32>(), 2, "{line:?}");
    let crowning = "W:WK1,13,21,22,28,29:B5,11,12,14,19,20,26";
    let reason = only_mistake(crowning, "13-9", &endgames).reason;
    assert!(!matches!(reason, Reason::AllowsCrown), "{reason:?}");
}

#[test]
fn the_third_repetition_throws_a_win_away_and_the_second_does_not() {
    let endgames = small_tables();
    let shuffle = "1-6 32-27 6-1 27-32 ";
    assert_eq!(review(&record("B:WK32:BK1,K2,K3", shuffle), &endgames, None), []);
    // The second record goes on past the draw, and the third has more pieces than the tables.
    for (fen, times) in [("B:WK32:BK1,K2,K3", 2), ("B:WK32:BK1,K2,K3", 3), ("B:WK32:BK1-5", 2)] {
        let mistake = only_mistake(fen, &shuffle.repeat(times), &endgames);
        assert_eq!((mistake.step, mistake.is_blunder), (6, true));
        assert!(matches!(mistake.reason, Reason::DrawsByRule(Draw::Repetition)), "{mistake:?}");
    }
}

#[test]
fn a_win_that_is_let_run_into_the_draw_rule_is_marked() {
    let endgames = small_tables();
    let mut below = dice(3);
    // Three kings wander at random against one, and nobody repeats a position or offers a piece.
    let game = loop {
        let mut game = Game::new("B:WK32:BK1,K2,K3".parse().unwrap(), CaptureRule::Compulsory);
        loop {
            let mut moves = game.allowed_moves();
            moves.retain(|&chosen| {
                let after = game.position().after(chosen);
                after.capturers().is_empty() && game.positions().all(|past| past != after)
            });
            if moves.is_empty() {
                break;
            }
            game.play(moves[below(moves.len())]).unwrap();
        }
        if game.outcome() == Some(Outcome::Draw(Draw::NoProgress)) {
            break game;
        }
    };
    let mistakes = review(&Record::new(&game), &endgames, Some(Search::for_nodes(30_000)));
    let throws_win = |mistake: &Mistake| mistake.side() == Side::Black && mistake.is_blunder;
    assert!(mistakes.iter().any(throws_win), "{mistakes:?}");
}

#[test]
fn every_five_piece_move_that_changes_the_result_is_a_blunder_and_no_other_is() {
    // A folder that cannot be made: the tables must serve from memory.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut endgames = Endgames::open(&file.path().join("below"), 6);
    assert!(tables::complete(&mut endgames, |_| true).is_err());
    let thrown = only_mistake("W:W17,26,K28:BK6,K27", "28-32", &endgames);
    assert!(thrown.is_blunder, "{thrown:?}");

    let mut below = dice(5);
    let mut changes = 0;
    while changes < 200 {
        let all = (0..5).fold(0_u32, |all, _| all | 1 << below(32));
        let mut half = || (0..32).fold(0_u32, |half, bit| half | (below(2) as u32) << bit);
        let black = all & half();
        let [black, white, kings] = [black, all & !black, half()].map(Squares::from_bits);
        let Ok(position) = Position::new(Side::Black, black, white, kings) else { continue };
        let game = Game::new(position, CaptureRule::Compulsory);
        for chosen in game.allowed_moves() {
            let record = Record::new(&continued(&game, &[chosen]));
            let after = result(&endgames, &position.after(chosen)).unwrap();
            let is_change = result(&endgames, &position) != Some(-after);
            let mistakes = review(&record, &endgames, Some(Search::for_nodes(500)));
            let is_blunder = mistakes.iter().any(|mistake| mistake.is_blunder);
            assert_eq!(is_blunder, is_change, "{position} {chosen}: {mistakes:?}");
            mistakes.iter().for_each(|mistake| check(&record, mistake, &endgames));
            changes += usize::from(is_change);
        }
    }
}

#[test]
fn a_piece_lost_moves_later_is_traced_to_the_move_that_lost_it() {
    let moves = "9-13 24-19 10-15 19x10 6x15 21-17 2-6 17-14 7-10 14x7 3x10 28-24 6-9 24-20 10-14 22-18 15x22 26x17x10";
    let record = record(&Position::START.to_string(), moves);
    let endgames = small_tables();
    let found = whole_review(&record, &endgames, None);
    check_all(&record, &found, &endgames);
    let kinds: Vec<_> =
        found.moments(Side::Black).iter().map(|own| (own.step, own.kind())).collect();
    assert!(kinds.ends_with(&[(8, Kind::Position), (14, Kind::Shot)]), "{kinds:?}");
    // With the best defence no piece falls for 30 plies, so none is said to.
    assert_eq!(found.mistake_at(8).unwrap().reason, Reason::Weakens(Weakness::Grave));
    assert_eq!(found.losses, [Loss { step: 14, count: 1, cause: Some(8) }]);
}

#[test]
fn a_piece_that_both_moves_lose_and_win_back_is_not_said_to_be_lost() {
    let record = record("W:W12,14,18,20,24,28,29,30,31,32:B3,4,5,7,8,9,10,11,15,22", "30-26");
    let endgames = small_tables();
    let found = whole_review(&record, &endgames, Some(Search::for_nodes(10_000)));
    check_all(&record, &found, &endgames);
    assert!(found.mistakes.iter().all(|mistake| mistake.answer.len() != 1), "{found:?}");
}

#[test]
fn a_move_after_which_pieces_fall_at_once_is_marked_although_it_gives_little_away() {
    only_mistake("B:W19,23,25,27,29,31,32:B1,2,3,4,5,7,18,20", "7-10", &small_tables());
}
