//! Duels: a fair field, the rules of a round, a match, and the computer's levels.
#![cfg(feature = "unstable")]
#![allow(clippy::unwrap_used)]

use rayon::prelude::*;
use snake::Crash;
use snake::Direction::{self, Down, Left, Right, Up};
use snake::duel::{Arena, Level, Match, Rival, Round};
use snake::options::{FieldSize, Obstacles, Options};

fn every_arena() -> impl Iterator<Item = (Arena, u64)> {
    let options = FieldSize::ALL.into_iter().flat_map(|field| {
        Obstacles::ALL.map(|obstacles| Options { field, obstacles, ..Options::default() })
    });
    options.flat_map(|options| {
        (0..30).map(move |seed| (Arena::new(options, 2 + seed as usize % 3, seed), seed))
    })
}

fn open_round(seed: u64) -> Round {
    let options = Options { obstacles: Obstacles::None, ..Options::default() };
    Round::new(Arena::new(options, 2, seed), 0, seed)
}

/// The first level's share of the points of so many rounds, with a tie as half.
fn score(levels: [Level; 2], rounds: u64) -> f64 {
    let points = (0..rounds).into_par_iter().map(|seed| {
        let mut round = Round::new(Arena::new(Options::default(), 2, seed), 0, seed);
        round.play_out(&mut [0, 1].map(|seat| Rival::new(levels[seat], seat, seed)));
        round.winner().map_or(0.5, |winner| if winner == 0 { 1.0 } else { 0.0 })
    });
    points.sum::<f64>() / rounds as f64
}

#[test]
fn rocks_pills_and_starts_lie_alike_for_every_snake() {
    for (arena, seed) in every_arena() {
        let round = Round::new(arena.clone(), 0, seed);
        for rock in arena.field.obstacles() {
            assert!(arena.likes(rock).iter().all(|&like| !arena.field.is_open(like)));
        }
        assert_eq!(round.pills(), arena.likes(round.pills()[0]));
        let heads = arena.likes(round.snakes()[0].body[0]);
        assert!(round.snakes().iter().all(|snake| heads.contains(&snake.body[0])));
    }
    assert!(
        (2..=4)
            .all(|snakes| Arena::new(Options::default(), snakes, 1).field.obstacles().count() > 0)
    );
}

#[test]
fn nobody_wins_a_round_with_no_key_pressed() {
    for (arena, seed) in every_arena() {
        let mut round = Round::new(arena, seed as usize / 3, seed);
        while !round.is_over() {
            round.step(&[]);
        }
        assert_eq!(round.winner(), None);
    }
}

#[test]
fn three_snakes_take_each_start_in_turn() {
    let arena = Arena::new(Options::default(), 3, 1);
    let corners = [0, 1, 2].map(|round| [0, 1, 2].map(|seat| arena.corner(seat, round)));
    assert_eq!(corners, [[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
}

#[test]
fn the_longer_snake_survives_a_meeting_of_heads_and_equals_both_crash() {
    // They meet in the twelfth column, where some seeds have put a pill in the way of one.
    let first = [vec![Right; 7], vec![Down; 20]].concat();
    let second = [vec![Left; 8], vec![Up; 20]].concat();
    let mut winners = Vec::new();
    for seed in 0..300 {
        let mut round = open_round(seed);
        for (&one, &other) in first.iter().zip(&second) {
            let lengths = [0, 1].map(|seat| round.snakes()[seat].body.len());
            round.step(&[one, other]);
            if round.is_over() {
                let longer =
                    (lengths[0] != lengths[1]).then_some(usize::from(lengths[1] > lengths[0]));
                assert_eq!(round.winner(), longer);
                assert!(
                    round
                        .snakes()
                        .iter()
                        .filter_map(|snake| snake.crash)
                        .all(|own| own == Crash::HeadOn)
                );
                winners.push(longer);
                break;
            }
        }
    }
    assert!([None, Some(0), Some(1)].iter().all(|winner| winners.contains(winner)));
}

#[test]
fn the_hedge_ends_a_round_that_drags_on_and_marks_each_ring_first() {
    let mut round = open_round(1);
    let square = [Right, Down, Left, Up].into_iter().flat_map(|way: Direction| [way; 2]).cycle();
    let mut warned = 0;
    for way in square.take(1000) {
        let hedge = round.hedge();
        round.step(&[way, way.opposite()]);
        assert!(round.hedge() == hedge || warned >= 10);
        warned = if round.is_closing() { warned + 1 } else { 0 };
    }
    assert_eq!((round.snakes()[0].crash, round.hedge()), (Some(Crash::Hedge), 3));
}

#[test]
fn a_snake_that_crashes_is_out_and_the_others_go_on() {
    let mut round = Round::new(Arena::new(Options::default(), 4, 1), 0, 1);
    (0..5).for_each(|_| round.step(&[Up]));
    assert_eq!((round.survivors().collect::<Vec<_>>(), round.steps()), (vec![1, 2, 3], 5));
}

#[test]
fn a_match_goes_to_the_first_with_three_rounds_and_a_tie_counts_for_nobody() {
    let mut duel = Match::new(Options::default(), 2, 1);
    let mut tallies = Vec::new();
    for headings in
        [[Up, Left], [Right, Left], [Right, Down], [Up, Left], [Up, Left], [Right, Down]]
    {
        duel.go_on();
        while !duel.round().is_over() {
            duel.step(&headings);
        }
        tallies.push([duel.wins()[0], duel.wins()[1]]);
    }
    assert_eq!(tallies, [[0, 1], [0, 1], [1, 1], [1, 2], [1, 3], [1, 3]]);
    assert_eq!((duel.winner(), duel.number()), (Some(1), 4));
}

#[test]
fn equal_levels_score_alike_on_either_side() {
    for level in Level::ALL {
        let score = score([level; 2], 2000);
        assert!((0.45..=0.55).contains(&score), "{level:?} scores {score}");
    }
}

#[test]
fn each_level_scores_at_least_65_percent_against_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let score = score([pair[1], pair[0]], 300);
        assert!(score >= 0.65, "{:?} scores {score}", pair[1]);
    }
}
