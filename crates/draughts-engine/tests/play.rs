//! The computer attacks, defends, finishes a won game and gets stronger with each level.
#![allow(clippy::unwrap_used)]

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use draughts::*;
use draughts_engine::{Analysis, Level, Search};

fn game(fen: &str, rule: CaptureRule, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap(), rule);
    for written in moves.split_whitespace() {
        game.play(
            game.allowed_moves().into_iter().find(|next| next.to_string() == written).unwrap(),
        )
        .unwrap();
    }
    game
}

fn level(number: u8) -> Search {
    Search::at_level(Level::new(number).unwrap())
}

fn think(search: Search, game: &Game) -> Analysis {
    search.best_move(game, &AtomicBool::new(false)).unwrap()
}

fn play_out(mut game: Game, black: u8, white: u8) -> Outcome {
    while game.outcome().is_none() {
        let number = if game.position().turn() == Side::Black { black } else { white };
        game.play(think(level(number), &game).best).unwrap();
    }
    game.outcome().unwrap()
}

const START: &str = "B:W21-32:B1-12";

#[test]
fn it_gives_one_to_take_three() {
    let shot = game("W:W22,23,26,31:B7,14,15", CaptureRule::Compulsory, "");
    assert_eq!(format!("{:?}", think(level(2), &shot).line), "[22-18, 15x22, 26x17x10x3]");
}

#[test]
fn every_level_keeps_a_piece_out_of_harm_and_never_misses_a_capture() {
    for level in Level::all().map(Search::at_level) {
        assert_eq!(
            think(level, &game("B:W21,32:B14", CaptureRule::Compulsory, "")).best.to_string(),
            "14-18"
        );
        assert!(think(level, &game(START, CaptureRule::Huff, "11-15 22-18")).best.is_capture());
    }
}

#[test]
fn a_level_always_answers_alike() {
    let game = game(START, CaptureRule::Compulsory, "11-15");
    for level in Level::all().map(Search::at_level) {
        assert_eq!(think(level, &game), think(level.threads(NonZeroUsize::new(4).unwrap()), &game));
    }
}

#[test]
fn it_takes_the_quickest_win() {
    let found = think(level(2), &game("B:W29:B1,18,25", CaptureRule::Compulsory, ""));
    assert_eq!((found.best.to_string().as_str(), found.score), ("18-22", 29_999));
}

#[test]
fn the_hardest_level_wins_two_kings_against_one() {
    let ending = game("B:WK32:BK1,K3", CaptureRule::Compulsory, "");
    assert!(matches!(play_out(ending, 3, 2), Outcome::Win(Side::Black, _)));
}

#[test]
fn each_level_beats_the_one_below() {
    for opening in ["11-15 23-19", "9-14 22-17", "10-15 21-17", "12-16 24-20"] {
        let opening = game(START, CaptureRule::Compulsory, opening);
        assert!(matches!(play_out(opening.clone(), 2, 1), Outcome::Win(Side::Black, _)));
        assert!(matches!(play_out(opening, 1, 2), Outcome::Win(Side::White, _)));
    }
    assert!(matches!(
        play_out(game(START, CaptureRule::Compulsory, ""), 2, 3),
        Outcome::Win(Side::White, _)
    ));
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let game = game(START, CaptureRule::Compulsory, "");
    let endless = Search::for_time(Duration::MAX).threads(NonZeroUsize::new(2).unwrap());
    let found = endless.best_move(&game, &AtomicBool::new(true)).unwrap();
    assert!(game.allowed_moves().contains(&found.best) && found.nodes <= 2048, "{found:?}");
}

#[test]
fn there_is_no_move_once_the_game_is_over() {
    assert_eq!(
        level(1).best_move(&game("B:W15:B10", CaptureRule::Huff, "10x19"), &AtomicBool::new(false)),
        None
    );
}

#[test]
fn low_levels_huff_and_the_hardest_compels_when_that_wins_more() {
    // Black declines 15x22, which would lose three men for one.
    let declined = game("B:W18,23,26,31:B7,14,15", CaptureRule::Huff, "7-11");
    let answer = |number| level(number).answer_missed_capture(&declined, &AtomicBool::new(false));
    assert_eq!([answer(1), answer(2)], [Square::new(15).map(Choice::Huff); 2]);
    assert_eq!(answer(3), Some(Choice::Compel));
}

#[test]
fn it_accepts_a_draw_unless_it_stands_better() {
    let accepts = |fen, side| {
        level(2).accepts_draw(&game(fen, CaptureRule::Huff, ""), side, &AtomicBool::new(false))
    };
    assert!(!accepts("B:W25-32:B1-6", Side::White));
    assert!(accepts("B:W25-32:B1-6", Side::Black));
    assert!(accepts("B:WK32:BK1", Side::White));
}
