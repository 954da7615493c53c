//! The marks and the words beside Tom say what a step there would do.

use apocalipsis::{Cell, City, Direction, Game, Outcome, Solution, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use screens::apocalipsis::{Beam, Scene};

use crate::player::*;

fn covers(beams: &[Beam], cell: Cell) -> bool {
    beams.iter().any(|&(before, way, length)| {
        let ray = std::iter::successors(before.neighbour(way), |cell| cell.neighbour(way));
        ray.take(length).any(|own| own == cell)
    })
}

/// Checks the four cells beside Tom against the rules.
fn check_marks(game: Game) {
    let scene = Scene::of(game);
    assert!(scene.deadly.iter().all(|cell| cell.distance(game.tom()) == 1));
    for way in Direction::ALL {
        let Some(cell) = game.tom().neighbour(way) else { continue };
        let mut next = game;
        let is_allowed = next.step(way).is_ok();
        let is_detected = is_allowed && next.outcome() == Some(Outcome::Detected);
        assert_eq!(scene.deadly.contains(&cell), is_detected, "{cell} in {game:?}");
        // The present light also shines on the trail, where no step is allowed.
        let is_red = covers(&scene.next_beams, cell) || is_allowed && covers(&scene.beams, cell);
        assert!(is_detected || !is_red, "{cell} in {game:?}");
    }
}

/// Cities with far more zombies and detectors than are dealt, so that shadows come and go.
fn crowded_city() -> impl Strategy<Value = City> {
    let symbols: Vec<_> = format!("{}ZZZZZZ##^>v<", ".".repeat(50)).chars().collect();
    (prop::collection::vec(prop::sample::select(symbols), 100), 0..10_usize).prop_map(
        |(mut cells, column)| {
            cells[90 + column] = 'T';
            let rows: Vec<String> = cells.chunks(10).map(String::from_iter).collect();
            rows.join("/").parse().unwrap()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn beside_tom_a_cell_is_marked_as_deadly_light_exactly_when_he_would_be_detected(
        city in crowded_city(),
        choices in prop::collection::vec(0..12_usize, 30),
    ) {
        let mut game = Game::new(&city);
        for choice in choices {
            check_marks(game);
            let after = |way| {
                let mut next = game;
                next.step(way).ok().map(|()| next).filter(|next| next.outcome().is_none())
            };
            let survivals: Vec<_> = Direction::ALL.into_iter().filter_map(after).collect();
            if survivals.is_empty() {
                break;
            }
            game = survivals[choice % survivals.len()];
        }
    }
}

#[test]
fn every_side_street_can_be_won_in_its_par_without_a_step_on_red() {
    for number in 1..=30 {
        let mut game = Game::new(&side_street(number).parse().unwrap());
        let Solution::Escape(route) = solve(&game) else { panic!("no escape from {number}") };
        for way in route {
            check_marks(game);
            game.step(way).unwrap();
        }
    }
}

#[test]
fn an_exit_that_the_light_has_yet_to_reach_is_not_marked() {
    let mut player = Player::in_city(side_street(6));
    player.walk("UUUUULULUU");
    let page = player.city();
    let exit = page.scene.game.tom().neighbour(Direction::Up).unwrap();
    assert!(!page.scene.deadly.contains(&exit) && !covers(&page.scene.next_beams, exit));
    assert!(page.scene.earshot.iter().all(|cell| cell.row() > 0));
    assert!(page.narration.iter().any(|line| say(line) == "Arriba: la salida."));
}

#[test]
fn the_words_for_each_side_are_what_a_step_there_brings() {
    for (rows, keys, words) in [
        (">........./.....T....", "", "Arriba: un detector vería a Tom."),
        ("^........./.....T....", "", "Arriba: un detector vería a Tom."),
        ("#........./.T........", "", "Izquierda: Tom quedaría atrapado."),
        ("..Z......./........../.#......../...T......", "UU", "Arriba: zombi."),
        ("....Z...../........../........../....T.....", "U", "Arriba: un zombi mordería a Tom."),
        (
            "....Z...../........../........../........../....T.....",
            "",
            "Arriba: despierta a un zombi.",
        ),
    ] {
        let mut player = Player::in_city(rows);
        player.walk(keys);
        let told: Vec<_> = player.city().narration.iter().map(say).collect();
        assert!(told.iter().any(|line| line == words), "{rows}: {told:?}");
    }
}
