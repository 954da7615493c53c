//! The computer attacks, defends, finishes a won game and gets stronger with each level.
#![allow(clippy::unwrap_used)]

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use draughts::*;
use draughts_engine::{Analysis, Engine, Level, Search};
use rayon::prelude::*;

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
    assert_eq!(
        format!("{:?}", think(level(4), &shot).line[..3].to_vec()),
        "[22-18, 15x22, 26x17x10x3]"
    );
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
    assert!(matches!(play_out(ending, 8, 6), Outcome::Win(Side::Black, _)));
}

#[test]
fn without_tables_it_wins_three_kings_against_two_in_the_double_corners() {
    for fen in ["B:WK1,K5:BK21,K23,K31", "B:WK5,K28:BK14,K16,K27", "B:WK1,K32:BK10,K11,K15"] {
        let mut ending = game(fen, CaptureRule::Compulsory, "");
        while ending.outcome().is_none() {
            ending.play(think(Search::for_nodes(100_000), &ending).best).unwrap();
        }
        assert!(matches!(ending.outcome(), Some(Outcome::Win(Side::Black, _))), "{fen}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let replies = |first: Move| {
        Position::START
            .after(first)
            .legal_moves()
            .into_iter()
            .map(move |reply| format!("{first} {reply}"))
    };
    let openings: Vec<_> = Position::START.legal_moves().into_iter().flat_map(replies).collect();
    for upper in 2..Level::HARDEST.number() {
        let points = |opening: &String| {
            let opening = game(START, CaptureRule::Compulsory, opening);
            let lead = |black, white| match play_out(opening.clone(), black, white) {
                Outcome::Win(winner, _) => {
                    if winner == Side::Black {
                        1
                    } else {
                        -1
                    }
                }
                Outcome::Draw(_) => 0,
            };
            lead(upper, upper - 1) - lead(upper - 1, upper)
        };
        // A lead of a fifth of the games is a score of 60%.
        assert!(
            5 * openings.par_iter().map(points).sum::<i32>() >= 2 * openings.len() as i32,
            "level {upper}"
        );
    }
}

#[test]
fn a_game_between_levels_6_and_8_goes_to_the_stronger() {
    assert!(matches!(
        play_out(game(START, CaptureRule::Compulsory, ""), 6, 8),
        Outcome::Win(Side::White, _)
    ));
}

#[test]
fn the_book_varies_with_the_seed_and_repeats_with_it() {
    let start = game(START, CaptureRule::Compulsory, "");
    let first = |seed| think(level(1).with_book(seed), &start).best;
    assert!(
        (0..20).any(|seed| first(seed) != first(0))
            && (0..20).all(|seed| first(seed) == first(seed))
    );
}

#[test]
fn several_lines_come_best_first_each_with_a_move_of_its_own() {
    let shot = game("B:W22,23,28,32:B7,10,14,15", CaptureRule::Compulsory, "");
    let lines = Engine::default().best_lines(
        Search::to_depth(10),
        &shot,
        3,
        &AtomicBool::new(false),
        |_| {},
    );
    let [best, second, third] = &lines[..] else { panic!("{lines:?}") };
    assert!(
        best.best.to_string() == "14-18"
            && best.score > second.score + 50
            && second.score >= third.score
            && second.best != third.best
    );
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
    assert_eq!(answer(8), Some(Choice::Compel));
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

#[test]
fn several_lines_are_in_order_and_of_one_depth_wherever_the_search_is_cut_short() {
    let opened = game("B:W21-32:B1-12", CaptureRule::Compulsory, "11-15");
    for nodes in (1..=40).map(|step| step * 1_000).chain([400_000, 4_000_000]) {
        let search = Search::for_nodes(nodes);
        let lines =
            Engine::default().best_lines(search, &opened, 3, &AtomicBool::new(false), |_| {});
        assert_eq!(lines.len(), 3);
        assert!(lines.is_sorted_by_key(|line| -line.score), "{nodes}: {lines:?}");
        assert!(lines.iter().all(|line| line.depth == lines[0].depth), "{nodes}: {lines:?}");
    }
}

#[test]
fn counting_repetitions_it_sees_a_draw_the_third_time_and_not_the_second() {
    let score = |moves| {
        let shuffled = game("B:WK32:BK1,K2,K3", CaptureRule::Compulsory, moves);
        let search = Search::for_nodes(20_000).counting_repetitions();
        search.best_move(&shuffled, &AtomicBool::new(false)).unwrap().score
    };
    assert!(score("1-6 32-27 6-1") < -100);
    assert_eq!(score("1-6 32-27 6-1 27-32 1-6 32-27 6-1"), 0);
}
