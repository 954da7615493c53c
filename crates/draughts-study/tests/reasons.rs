//! Every reason that a review gives is true. The checks here share no code with the review.
#![allow(clippy::unwrap_used)]

use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::atomic::AtomicBool;

use draughts::pdn::{self, Record};
use draughts::{CaptureRule, Choice, Draw, Game, Move, Outcome, Position, Side, Squares};
use draughts_engine::{Endgames, Level, Search, Verdict};
use draughts_study::analyst::Analyst;
use draughts_study::review::{Mistake, Reason, Review};
use draughts_study::tables;

/// A lead that stands for having won the game.
const WON: i32 = 99;

fn review(record: &Record, endgames: &Endgames, search: Option<Search>) -> Vec<Mistake> {
    let never = AtomicBool::new(false);
    let mut analyst = Analyst::new(endgames.clone(), &never);
    Review::of(record, &mut analyst, search, |_| {}).unwrap().mistakes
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

fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(side.opponent()).len() as i32
}

/// The mover's lead after so many plies and the captures that follow, if both play for pieces.
fn best_lead(position: &Position, plies: usize, mut least: i32, most: i32) -> i32 {
    if plies == 0 && position.capturers().is_empty() && position.can_move() {
        return lead(position, position.turn());
    }
    for chosen in position.legal_moves() {
        let after = position.after(chosen);
        least = least.max(-best_lead(&after, plies.saturating_sub(1), -most, -least));
        if least >= most {
            break;
        }
    }
    least
}

/// The same lead for the side that has just moved.
fn lead_left(position: &Position, plies: usize) -> i32 {
    -best_lead(position, plies, -WON, WON)
}

/// Whether the mover can crown within so many of its own moves, whatever the replies.
fn forces_crown(position: &Position, moves: usize) -> bool {
    position.legal_moves().into_iter().any(|chosen| {
        let after = position.after(chosen);
        let fails = |reply: Move| forces_crown(&after.after(reply), moves - 1);
        position.crowns(chosen)
            || moves > 1 && after.can_move() && after.legal_moves().into_iter().all(fails)
    })
}

fn result(endgames: &Endgames, position: &Position) -> Option<i32> {
    Some(match endgames.probe(position)? {
        Verdict::Win(_) => 1,
        Verdict::Draw => 0,
        Verdict::Loss(_) => -1,
    })
}

/// The game after more moves, which must be legal.
fn continued(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &chosen in moves {
        game.play(chosen).unwrap();
    }
    game
}

/// Checks all that a mistake claims, and that the better move does not earn the same blame.
fn check(record: &Record, mistake: &Mistake, endgames: &Endgames) {
    let mut game = record.game();
    while game.cursor() > mistake.step {
        game.undo();
    }
    game.forget_redo();
    let start = game.position();
    let side = start.turn();
    let played = continued(&game, &[mistake.played]);
    let better = continued(&game, &mistake.better[..1]);
    let case = format!("{start} {mistake:?}");
    assert_ne!(played.position(), better.position(), "{case}");
    let results = [&better, &played].map(|game| result(endgames, &game.position()).map(|r| -r));
    let results_are = |expected: [i32; 2]| {
        results.iter().zip(expected).all(|(known, expected)| known.is_none_or(|r| r == expected))
    };
    match &mistake.reason {
        Reason::AllowsShot(trade, line)
        | Reason::Loses(trade, line)
        | Reason::LosesSooner(trade, line)
        | Reason::GivesBack(trade, line) => {
            let end = continued(&played, line).position();
            let gone = |side| start.pieces(side).len() - end.pieces(side).len();
            assert_eq!((trade.taken, trade.given), (gone(side), gone(side.opponent())), "{case}");
            assert!(end.capturers().is_empty(), "{case}");
            let gives_back = matches!(mistake.reason, Reason::GivesBack(..));
            assert_eq!(trade.taken <= trade.given, gives_back, "{case}");
            let left = lead(&end, side);
            let tells_them_apart = |plies| {
                lead_left(&played.position(), plies) <= left
                    && lead_left(&better.position(), plies) > left
            };
            assert!((1..=10).any(tells_them_apart), "{case}");
            if !matches!(mistake.reason, Reason::LosesSooner(..)) {
                assert!(lead_left(&better.position(), 10) > left, "{case}");
            }
            if matches!(mistake.reason, Reason::AllowsShot(..)) {
                let is_multiple = |jump: &Move| jump.captured().len() > 1;
                assert!(!mistake.played.is_capture() && !line[0].is_capture(), "{case}");
                assert!(trade.given > 0 && line.iter().step_by(2).any(is_multiple), "{case}");
            }
        }
        Reason::Misses(line) => {
            let end = continued(&game, line).position();
            let won = lead(&end, side);
            assert!(end.capturers().is_empty() && won > lead(&played.position(), side), "{case}");
            assert!((1..=10).any(|plies| lead_left(&better.position(), plies) >= won), "{case}");
            assert!(lead_left(&played.position(), 10) < won, "{case}");
        }
        Reason::AllowsCrown(line) => {
            let (&last, earlier) = line.split_last().unwrap();
            let before = continued(&played, earlier).position();
            assert!(before.turn() != side && before.crowns(last), "{case}");
            assert!(forces_crown(&played.position(), 3), "{case}");
            assert!(!forces_crown(&better.position(), 4), "{case}");
        }
        Reason::DrawsByRule(rule, line) => {
            assert_eq!(continued(&played, line).outcome(), Some(Outcome::Draw(*rule)), "{case}");
            assert!(!matches!(better.outcome(), Some(Outcome::Draw(_))), "{case}");
        }
        Reason::ThrowsWin => assert!(results_are([1, 0]), "{case}"),
        Reason::ThrowsDraw => assert!(results_are([0, -1]), "{case}"),
        Reason::TurnsWinToLoss => assert!(results_are([1, -1]), "{case}"),
        Reason::MissesWin => assert!(results[0].is_none_or(|result| result == 1), "{case}"),
        Reason::LosesGame => assert!(results[1].is_none_or(|result| result == -1), "{case}"),
        Reason::Weakens => assert!(results[0].zip(results[1]).is_none(), "{case}"),
        Reason::MissedCapture => {
            assert!(!mistake.played.is_capture() && mistake.better[0].is_capture(), "{case}");
        }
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
        for mistake in review(&record, &endgames, Some(Search::for_nodes(10_000))) {
            check(&record, &mistake, &endgames);
            *kinds.entry(discriminant(&mistake.reason)).or_insert(0) += 1;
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
    let reason = only_mistake("B:WK15,18:B5,13", "5-9", &small_tables()).reason;
    let Reason::Loses(_, line) = &reason else { panic!("{reason:?}") };
    assert_eq!(format!("{line:?}"), "[18-14, 9x18, 15x22, 13-17, 22x13]");
}

#[test]
fn what_the_move_itself_takes_is_counted() {
    let endgames = small_tables();
    // The other capture leads to the same two-for-two.
    assert_eq!(review(&record("B:WK7,14,27:B10,16,K31", "31x24"), &endgames, None), []);
    let fen = "B:W13,17,18,19,20,24,28,30,31,32:B1,2,5,6,7,10,11,12,14,15";
    let reason = only_mistake(fen, "14x21", &endgames).reason;
    assert!(
        matches!(reason, Reason::GivesBack(trade, _) if (trade.taken, trade.given) == (2, 2)),
        "{reason:?}"
    );
}

#[test]
fn a_move_is_not_blamed_for_what_the_better_one_does_too() {
    let endgames = small_tables();
    let reason = only_mistake("B:W7,12,K15,16,25,29,30:B3,10,11,13,21", "11x18", &endgames).reason;
    // Both captures take the king, so the line goes on to the second piece.
    let Reason::Misses(line) = &reason else { panic!("{reason:?}") };
    assert_eq!(line.iter().step_by(2).map(|own| own.captured().len()).sum::<u32>(), 2, "{line:?}");
    let crowning = "W:WK1,13,21,22,28,29:B5,11,12,14,19,20,26";
    let reason = only_mistake(crowning, "13-9", &endgames).reason;
    assert!(!matches!(reason, Reason::AllowsCrown(_)), "{reason:?}");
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
        assert!(matches!(mistake.reason, Reason::DrawsByRule(Draw::Repetition, _)), "{mistake:?}");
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
    let throws_win = |mistake: &Mistake| mistake.side == Side::Black && mistake.is_blunder;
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
