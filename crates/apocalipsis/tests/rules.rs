//! The turn, the city's text, the solver and the dealer.
#![allow(clippy::unwrap_used)]

use apocalipsis::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A city from its last rows, with open streets above them.
fn city(last_rows: &str) -> City {
    format!("{}{last_rows}", "........../".repeat(9 - last_rows.matches('/').count()))
        .parse()
        .unwrap()
}

fn play(city: City, keys: &str) -> Game {
    let mut game = Game::new(&city);
    keys.chars().for_each(|key| game.step(Direction::from_key(key).unwrap()).unwrap());
    game
}

fn zombies(game: &Game) -> String {
    let show = |zombie: Zombie| format!("{}{}", zombie.cell, if zombie.awake { "!" } else { "" });
    game.zombies().map(show).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_refused_step_names_its_cause_and_costs_no_turn() {
    let mut game = play(city("........../.T.>......"), "R");
    let before = game;
    let causes = [Direction::Right, Direction::Down, Direction::Left].map(|way| game.step(way));
    assert_eq!(
        (causes, game),
        ([Refusal::Detector, Refusal::Edge, Refusal::Trail].map(Err), before)
    );
    assert_eq!(Game::new(&city("T#........")).step(Direction::Right), Err(Refusal::Barricade));
}

#[test]
fn a_zombie_wakes_at_three_and_moves_from_the_next_turn_sideways_first() {
    let street = city("....Z...../........../T.........");
    assert_eq!(zombies(&play(street, "RR")), "7,4");
    assert_eq!(zombies(&play(street, "RRU")), "7,4!");
    assert_eq!(zombies(&play(street, "RRUL")), "7,3!");
    assert_eq!(play(street, "RRURU").outcome(), Some(Outcome::Bitten));
}

#[test]
fn both_the_present_beam_and_the_next_catch_tom_but_a_zombie_shades_him() {
    assert_eq!(play(city(">........./.....T...."), "U").outcome(), Some(Outcome::Detected));
    assert_eq!(play(city("^........./.....T...."), "U").outcome(), Some(Outcome::Detected));
    assert_eq!(play(city("v........./.....T...."), "U").outcome(), None);
    assert_eq!(play(city(">Z......../.....T...."), "U").outcome(), None);
}

#[test]
fn being_trapped_is_checked_before_the_first_turn() {
    let game = Game::new(&city("#........./T#........"));
    assert_eq!((game.outcome(), solve(&game)), (Some(Outcome::Trapped), Solution::Impossible));
}

#[test]
fn a_city_is_read_as_people_paste_it() {
    let clean = city("..Z.#...v./....T.....");
    let text = clean.to_string();
    for pasted in [
        format!(" “{text}”\n"),
        text.replace('/', "\r\n"),
        text.replace("...", "…"),
        text.to_uppercase(),
        text.to_lowercase(),
    ] {
        assert_eq!(pasted.parse(), Ok(clean), "{pasted}");
    }
}

#[test]
fn a_malformed_city_names_its_fault() {
    let text = city("....T.....").to_string();
    let fault = |text: String| text.parse::<City>().unwrap_err();
    assert_eq!(fault(String::new()), CityError::Rows(0));
    assert_eq!(fault(format!("{text}.")), CityError::RowLength(9, 11));
    assert_eq!(fault(text.replacen('.', "ñ", 1)), CityError::Symbol(0, 'ñ'));
    assert_eq!(fault(text.replace('T', ".")), CityError::Toms(0));
    assert_eq!(fault(text.replacen('.', "T", 1)), CityError::Toms(2));
    assert_eq!(fault(text.replace('T', ".").replacen('.', "T", 1)), CityError::TomsRow(0));
}

#[test]
fn the_solver_proves_a_wall_and_admits_what_it_cannot_settle() {
    let open = "........../".repeat(7);
    let solved = |top: &str| solve(&Game::new(&format!("{top}/{open}....T.....").parse().unwrap()));
    assert_eq!(solved("........../##########"), Solution::Impossible);
    assert_eq!(solved("#Z########/#.########"), Solution::Unknown);
}

/// Whether there is an escape within so many steps, by trying everything.
fn escapes_within(game: Game, steps: usize) -> bool {
    let tried = |way| {
        let mut next = game;
        next.step(way).is_ok() && escapes_within(next, steps - 1)
    };
    game.outcome() == Some(Outcome::Escaped)
        || steps >= game.tom().row().max(1).into() && Direction::ALL.into_iter().any(tried)
}

fn assert_shortest(city: City, route: &[Direction]) {
    assert_eq!(
        play(city, &route.iter().map(|way| way.key()).collect::<String>()).outcome(),
        Some(Outcome::Escaped)
    );
    assert!(!escapes_within(Game::new(&city), route.len() - 1), "{city} has a shorter escape");
}

#[test]
fn a_dealt_city_has_its_tiers_counts_a_fair_start_and_a_true_par() {
    let recipes =
        [(14, 2, 1, 11..=14), (16, 3, 2, 15..=19), (18, 4, 3, 20..=25), (18, 5, 3, 26..=32)];
    for (&tier, (barricades, zombies, detectors, pars)) in Tier::ALL.iter().zip(recipes) {
        for seed in (0..12).chain([u64::MAX]) {
            let (city, route) = deal(tier, seed);
            let game = Game::new(&city);
            assert_eq!(
                (game.barricades().count(), game.zombies().count(), game.detectors().count()),
                (barricades, zombies, detectors)
            );
            assert!(
                pars.contains(&route.len())
                    && game.zombies().all(|zombie| zombie.cell.distance(game.tom()) > 3)
            );
            assert!(
                game.detectors()
                    .flat_map(|(cell, way)| game.beam(cell, way))
                    .all(|lit| lit != game.tom())
            );
            assert_shortest(city, &route);
        }
    }
}

#[test]
fn tom_starts_in_every_column_about_as_often() {
    let mut counts = [0; 10];
    (0..500).for_each(|seed| {
        counts[usize::from(Game::new(&deal(Tier::Easy, seed).0).tom().column())] += 1
    });
    assert!(counts.iter().all(|count| (30..=70).contains(count)), "{counts:?}");
}

#[test]
fn a_seed_always_deals_the_same_city() {
    assert_eq!(
        deal(Tier::Normal, 1).0.to_string(),
        "#....#.Z../...#....../........../..##.#.#../.........#/........#./..#Z.#..#./^#.Z..v.../......#.../.T.#.....#"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_solver_agrees_with_trying_everything(cells in proptest::collection::vec(0..40_usize, 90), zombies: bool) {
        let symbols = if zombies { "#########ZZ^>v<" } else { "##########^>v<" };
        let symbol = |&index: &usize| symbols.chars().nth(index).unwrap_or('.');
        let rows: Vec<String> = cells.chunks(10).map(|row| row.iter().map(symbol).collect()).collect();
        let city = city(&format!("{}/...#T.....", rows.join("/")));
        match solve(&Game::new(&city)) {
            Solution::Escape(route) => assert_shortest(city, &route),
            other => prop_assert!(other == Solution::Impossible && !escapes_within(Game::new(&city), 100)),
        }
    }

    #[test]
    fn no_text_upsets_the_reader(text in "([.#ZT^>v<ñ… ]{9,11}[/\n]){9,11}") {
        if let Ok(city) = text.parse::<City>() {
            prop_assert_eq!(city.to_string().parse(), Ok(city));
        }
    }
}

#[test]
fn the_cells_that_tom_leaves_stop_a_zombie_but_not_the_light() {
    let street = city("ZT........");
    let trail: Vec<_> = play(street, "RR").trail().map(|cell| cell.to_string()).collect();
    assert_eq!(trail, ["9,1", "9,2"]);
    assert_eq!(zombies(&play(street, "RR")), "9,0!");
    assert_eq!(zombies(&play(street, "RRU")), "8,0!");
    assert_eq!(play(city("^T........"), "R").outcome(), Some(Outcome::Detected));
    assert_eq!(play(city("^#T......."), "R").outcome(), None);
}

#[test]
fn the_nearest_zombie_moves_first_then_the_upper_then_the_left() {
    for (rows, keys, expected) in [
        ("ZZ........", "UR", "7,1! 7,2!"),
        ("..Z......./.Z......../..........", "UU", "6,2! 7,1!"),
        (".Z.Z....../..........", "UU", "6,2! 7,3!"),
    ] {
        let street = city(&format!("{rows}/........../..T......."));
        assert_eq!(zombies(&play(street, keys)), expected, "{rows}");
    }
}

#[test]
fn the_top_row_is_an_escape_unless_a_zombie_or_the_light_is_there_already() {
    for (top, outcome) in [
        ("..........", Outcome::Escaped),
        (".Z........", Outcome::Bitten),
        (".....<....", Outcome::Detected),
        (".....v....", Outcome::Escaped),
    ] {
        let street = city(&format!("{top}/{}T.........", "........../".repeat(8)));
        let game = play(street, "UUUUUUUUU");
        assert_eq!((game.outcome(), game.steps()), (Some(outcome), 9), "{top}");
    }
}
