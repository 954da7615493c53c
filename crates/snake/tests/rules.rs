//! The rules, the layout and the autopilot.
#![allow(clippy::unwrap_used)]

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake::Direction::{Down, Left, Right, Up};
use snake::*;

fn game(width: u32, height: u32, blocks: u32, duel: bool, seed: u64) -> Game {
    let mut setup = Setup::new(width, height, seed);
    setup.blocks = blocks;
    setup.duel = duel;
    Game::new(setup).unwrap()
}

fn flown(mut game: Game) -> Game {
    let mut pilot = Autopilot::new(&game, 0);
    while let Some(heading) = pilot.steer(&game) {
        game.step(&[heading]);
    }
    game
}

#[test]
fn the_opposite_key_is_ignored() {
    let mut told = game(20, 20, 0, false, 1);
    let mut untold = game(20, 20, 0, false, 1);
    told.step(&[Left]);
    untold.step(&[]);
    assert!(told == untold && told.outcome().is_none());
}

#[test]
fn heads_that_meet_or_cross_both_crash() {
    for width in [12, 13] {
        let mut duel = game(width, 8, 0, true, 2);
        duel.step(&[Down, Up]);
        duel.step(&[Right, Up]);
        while duel.outcome().is_none() {
            duel.step(&[Right, Left]);
        }
        assert!(duel.snakes().iter().all(|snake| snake.crash == Some(Crash::HeadOn)), "{width}");
    }
}

#[test]
fn an_impossible_field_is_refused() {
    assert_eq!(Game::new(Setup::new(1, 9, 0)), Err(SetupError::Size(2, 100)));
    let mut crowded = Setup::new(6, 6, 0);
    crowded.blocks = u32::MAX;
    assert_eq!(Game::new(crowded), Err(SetupError::Crowded(u32::MAX)));
}

#[test]
fn the_autopilot_fills_every_field_with_an_even_side() {
    for (width, height) in (2..=9).flat_map(|width| (2..=9).map(move |height| (width, height))) {
        for seed in (0..12).filter(|_| width * height % 2 == 0) {
            let game = flown(game(width, height, 0, false, seed));
            assert_eq!(
                (game.outcome(), game.snakes()[0].body.len() as u32),
                (Some(Outcome::Filled), width * height),
                "{width}x{height}, seed {seed}"
            );
        }
    }
}

#[test]
fn among_obstacles_the_autopilot_ends_with_half_the_free_cells() {
    let share = |seed| {
        let game = flown(game(13, 11, 5, false, seed));
        100 * game.snakes()[0].body.len() / (13 * 11 - game.field().obstacles().count())
    };
    assert!((0..10).map(share).sum::<usize>() >= 10 * 50);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn blocks_are_small_and_wall_nothing_off(seed: u64, blocks in 0..14_u32, duel: bool) {
        let game = game(20, 15, blocks, duel, seed);
let field = game.field();
let neighbours = |cell| Direction::ALL.map(|way| way.from(cell));
        let region = |start: Cell| {
let mut region = HashSet::from([start]);
let mut edge = vec![start];
            while let Some(cell) = edge.pop() {
                let alike = |next: &Cell| if field.is_open(start) { field.is_open(*next) } else { field.obstacles().any(|own| own == *next) };
                edge.extend(neighbours(cell).into_iter().filter(|next| alike(next) && region.insert(*next)));
            }
            region
        };
        let open = region((0, 0));
        prop_assert_eq!(open.len() + field.obstacles().count(), 300);
        prop_assert!(open.iter().all(|&cell| neighbours(cell).iter().filter(|&&next| field.is_open(next)).count() >= 2));
        let firsts: HashSet<_> = field.obstacles().map(|cell| region(cell).into_iter().min()).collect();
        prop_assert!(firsts.len() == blocks as usize && field.obstacles().all(|cell| region(cell).len() <= 4));
        for snake in game.snakes() {
            let ahead = std::iter::successors(Some(snake.body[0]), |&cell| Some(snake.heading.from(cell)));
            prop_assert!(ahead.take(6).chain(snake.body.clone()).all(|cell| field.is_open(cell)));
        }
    }

    #[test]
    fn a_pill_is_on_a_free_cell_and_adds_one_and_a_crash_names_its_cause(seed: u64, careful in 0..400_u64, turns in proptest::collection::vec(0..4_usize, 400)) {
        let mut game = game(9, 8, 2, false, seed);
        let mut pilot = Autopilot::new(&game, 0);
        for turn in std::iter::repeat_n(0, careful as usize).chain(turns) {
            let (before, Some(pill), None) = (game.snakes()[0].clone(), game.pill(), game.outcome()) else { break };
            prop_assert!(game.field().is_open(pill) && !before.body.contains(&pill));
            let heading = if game.steps() < careful { pilot.steer(&game) } else { None };
            game.step(&[heading.unwrap_or(Direction::ALL[turn])]);
            let snake = &game.snakes()[0];
            let target = snake.heading.from(before.body[0]);
            let expected = if game.field().obstacles().any(|cell| cell == target) {
                Some(Crash::Obstacle)
            } else if !game.field().is_open(target) {
                Some(Crash::Wall)
            } else {
                before.body.iter().rev().skip(1).any(|&cell| cell == target).then_some(Crash::Itself)
            };
            prop_assert_eq!(snake.crash, expected);
            prop_assert_eq!(snake.body.len(), before.body.len() + usize::from(target == pill));
            prop_assert_eq!(snake.body[0], if expected.is_some() { before.body[0] } else { target });
        }
    }
}
