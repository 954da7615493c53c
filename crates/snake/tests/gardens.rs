//! The gardens: their plans, their rules, and that each can be finished.
#![cfg(feature = "unstable")]
#![allow(clippy::unwrap_used)]

use snake::Direction::{self, Down, Left, Right, Up};
use snake::garden::{self, GARDENS, Garden, Walk};
use snake::play::Flavour;
use snake::{Cell, Crash};

fn all() -> impl Iterator<Item = Garden> {
    (1..=GARDENS).map(|number| Garden::numbered(number).unwrap())
}

/// Every state of the computer's way through a garden.
fn states(number: usize) -> Vec<Walk> {
    let next = |walk: &Walk| {
        let mut next = walk.clone();
        next.step(garden::steer(walk));
        (!walk.is_over()).then_some(next)
    };
    std::iter::successors(Some(Walk::new(Garden::numbered(number).unwrap())), next)
        .take(3000)
        .collect()
}

fn after(number: usize, legs: &[(Direction, usize)]) -> Walk {
    let mut walk = Walk::new(Garden::numbered(number).unwrap());
    for &(way, steps) in legs {
        (0..steps).for_each(|_| walk.step(way));
    }
    walk
}

fn golden(walk: &Walk) -> Option<Cell> {
    walk.pills()
        .iter()
        .find(|pill| matches!(pill.flavour, Flavour::Golden(_)))
        .map(|pill| pill.cell)
}

#[test]
fn the_computer_finishes_every_garden_with_three_stars_and_the_par_is_near_its_steps() {
    for garden in all() {
        let end = states(garden.number).pop().unwrap();
        assert_eq!(end.stars(), Some(3), "garden {}", garden.number);
        assert!(garden.par < end.steps() * 3 / 2, "garden {}", garden.number);
    }
    assert_eq!((GARDENS, Garden::numbered(0), Garden::numbered(25)), (24, None, None));
}

#[test]
fn the_gardens_differ_and_bring_in_one_thing_at_a_time() {
    let things: [fn(&Garden) -> bool; 5] = [
        |garden| garden.field.obstacles().count() > 0,
        |garden| !garden.burrows.is_empty(),
        |garden| garden.has_golden,
        |garden| garden.has_shortening,
        |garden| !garden.rounds.is_empty(),
    ];
    assert_eq!(things.map(|has| all().find(has).unwrap().number), [2, 7, 10, 13, 16]);
    for garden in all() {
        assert_eq!(
            all().filter(|other| other.field == garden.field).count(),
            1,
            "{}",
            garden.number
        );
    }
}

#[test]
fn no_garden_has_a_dead_end_a_blind_start_or_a_burrow_that_opens_on_to_a_hedge() {
    for garden in all() {
        let is_open = |cell: Cell| garden.field.is_open(cell) && cell != garden.gate;
        let clear = |from: Cell, way: Direction| {
            std::iter::successors(Some(way.from(from)), |&cell| Some(way.from(cell)))
                .take_while(|&cell| is_open(cell))
                .count()
        };
        for cell in (0..20 * 15).map(|index| (index % 20, index / 20)).filter(|&cell| is_open(cell))
        {
            let ways_out = Direction::ALL.into_iter().filter(|&way| clear(cell, way) > 0).count();
            assert!(ways_out >= 2, "{cell:?} in garden {}", garden.number);
        }
        assert!(
            clear(garden.start, Right) >= 5 && clear(garden.start, Left) >= 2,
            "{}",
            garden.number
        );
        for &end in garden.burrows.iter().flatten() {
            assert!(Direction::ALL.iter().all(|&way| clear(end, way) >= 2), "{}", garden.number);
        }
        for round in &garden.rounds {
            assert!(Direction::ALL.iter().any(|way| way.from(round[round.len() - 1]) == round[0]));
        }
    }
}

#[test]
fn the_gate_is_shut_until_the_pills_are_eaten_and_stars_fall_with_the_steps() {
    assert_eq!(after(1, &[(Right, 6), (Up, 7)]).snake().crash, Some(Crash::Gate));
    assert_eq!(after(2, &[(Right, 3), (Up, 4)]).snake().crash, Some(Crash::Hedge));
    let end = states(1).pop().unwrap();
    assert_eq!((end.snake().eaten, end.pills()), (5, &[][..]));
    let par = end.garden().par;
    assert_eq!(
        [par, par + 1, par * 3 / 2, par * 2].map(|steps| end.garden().stars(steps)),
        [3, 2, 2, 1]
    );
}

#[test]
fn a_burrow_takes_the_snake_to_its_other_end_and_on_in_the_same_heading() {
    let walk = after(7, &[(Right, 2), (Up, 6)]);
    assert_eq!(walk.snake().body.iter().take(3).collect::<Vec<_>>(), [&(15, 6), &(15, 7), &(4, 7)]);
}

#[test]
fn a_golden_pill_counts_as_three_and_goes_if_it_is_left() {
    let states = states(10);
    let shown = states.iter().position(|walk| golden(walk).is_some()).unwrap();
    let eaten = shown + states[shown..].iter().position(|walk| golden(walk).is_none()).unwrap();
    assert_eq!(states[eaten].pills_left() + 3, states[eaten - 1].pills_left());

    // The snake goes round and round a square, by the first way that does not crash.
    let lasted = |turns: [Direction; 4]| {
        let mut walk = states[shown].clone();
        let ways = turns.into_iter().flat_map(|way| [way; 2]).cycle().take(100);
        let steps = ways.take_while(|&way| {
            walk.step(way);
            golden(&walk).is_some()
        });
        Some(steps.count() + 2)
            .filter(|_| !walk.is_over() && walk.pills_left() == states[shown].pills_left())
    };
    let squares = [
        [Up, Right, Down, Left],
        [Down, Left, Up, Right],
        [Up, Left, Down, Right],
        [Left, Up, Right, Down],
        [Right, Down, Left, Up],
        [Down, Right, Up, Left],
    ];
    assert_eq!(squares.into_iter().find_map(lasted), Some(Flavour::GOLDEN_STEPS as usize));
}

#[test]
fn a_pill_that_shortens_takes_six_cells_off() {
    let states = states(13);
    let losses = states
        .windows(2)
        .map(|pair| pair[0].snake().body.len() as i32 - pair[1].snake().body.len() as i32);
    assert_eq!(losses.max(), Some(6));
}

#[test]
fn a_hedgehog_keeps_to_its_round_and_hurts_only_a_snake_that_runs_into_it() {
    let mut crashes = 0;
    for garden in all().filter(|garden| !garden.rounds.is_empty()) {
        for pair in states(garden.number).windows(2) {
            let snake = pair[1].snake();
            for ((was, is), round) in
                pair[0].hedgehogs().zip(pair[1].hedgehogs()).zip(&garden.rounds)
            {
                let place = round.iter().position(|&cell| cell == was).unwrap();
                assert!(is == was || is == round[(place + 1) % round.len()]);
                assert!(
                    !snake.body.contains(&is)
                        && (is == was || is != snake.heading.from(snake.body[0]))
                );
                let mut turned = pair[1].clone();
                if let Some(&way) = Direction::ALL.iter().find(|way| way.from(snake.body[0]) == is)
                {
                    turned.step(way);
                    crashes += usize::from(turned.snake().crash == Some(Crash::Hedgehog));
                }
            }
        }
    }
    assert!(crashes > 0);
}
