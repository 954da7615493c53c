//! The shipped main road, against everything that is claimed of it.

use apocalipsis::campaign::{District, MAIN_ROAD, Place};
use apocalipsis::routes::Limits;
use clap::ValueEnum;

use super::claims::{self, MOST_ROUTES};
use super::ideas::Idea;
use super::plan::{Plan, Route};

const ROWS: &str = include_str!("../../../apocalipsis/src/story.tsv");
const WORK: u64 = 32_000_000;

/// The symbols that each chapter brings in.
const NEW_SYMBOLS: [&str; 7] = ["#Z^>v<", "F", "~", "M", "E", "B", "H"];

fn plan(place: Place) -> Plan {
    Plan::of(&place.city().unwrap())
}

fn routes(place: Place) -> Vec<Route> {
    plan(place).routes(Limits { longest: 99, work: WORK }, MOST_ROUTES + 1).unwrap()
}

fn ideas() -> Vec<Idea> {
    ROWS.lines()
        .map(|row| Idea::from_str(row.rsplit('\t').next().unwrap(), false).unwrap())
        .collect()
}

fn has_any(place: Place, symbols: &str) -> bool {
    !plan(place).places_of(symbols).is_empty()
}

#[test]
fn each_main_city_has_a_true_par_and_at_most_three_shortest_routes_that_show_its_idea() {
    assert_eq!((ideas().len(), MAIN_ROAD), (42, 42));
    for (place, idea) in Place::main_road().zip(ideas()) {
        let routes = routes(place);
        assert!((1..=MOST_ROUTES).contains(&routes.len()), "{place:?}");
        assert_eq!(Some(routes[0].len() as u32), place.par(), "{place:?}");
        assert!(routes.iter().all(|route| idea.is_on(&place.city().unwrap(), route)), "{place:?}");
    }
}

#[test]
fn nothing_in_a_main_city_but_a_barricade_is_idle() {
    for place in Place::main_road() {
        let plan = plan(place);
        let routes = routes(place);
        for places in claims::pieces(&plan) {
            let change = claims::change_of_par(&plan, &places, routes[0].len(), WORK);
            assert!(change > 0, "{place:?} at {places:?}");
        }
        for mango in plan.places_of("~") {
            assert!(
                claims::changes_the_routes(&plan, mango, &routes, WORK),
                "{place:?} at {mango}"
            );
        }
    }
}

#[test]
fn each_main_city_needs_its_chapters_symbols_and_has_none_of_a_later_one() {
    for (index, district) in District::ALL.into_iter().enumerate() {
        for place in district.main_road() {
            let plan = plan(place);
            let own = plan.places_of(NEW_SYMBOLS[index]);
            let par = place.par().unwrap() as usize;
            assert!(claims::change_of_par(&plan, &own, par, WORK) > 0, "{place:?}");
            assert!(!has_any(place, &NEW_SYMBOLS[index + 1..].concat()), "{place:?}");
        }
    }
}

#[test]
fn a_chapter_opens_on_a_city_that_needs_its_rule_and_ends_by_joining_it_to_earlier_ones() {
    for (index, district) in District::ALL.into_iter().enumerate().skip(1) {
        let cities: Vec<_> = district.main_road().collect();
        let symbol = NEW_SYMBOLS[index];
        // Photographs and neighbours shut the way out themselves, so there is no way round them.
        let is_shut = !apocalipsis::Game::new(&cities[0].city().unwrap()).is_way_out_open();
        let is_needed = if "FE".contains(symbol) {
            is_shut
        } else {
            claims::is_lost_without(&plan(cities[0]), symbol, WORK)
        };
        assert!(is_needed, "{district:?}");
        assert!(!has_any(cities[0], &NEW_SYMBOLS[1..index].concat()), "{district:?}");
        let earlier = if index == 1 { "Z".to_owned() } else { NEW_SYMBOLS[1..index].concat() };
        assert!(has_any(cities[cities.len() - 1], &earlier), "{district:?}");
    }
}

#[test]
fn the_first_chapter_has_the_trail_as_a_shield_and_a_zombie_as_a_shade() {
    let first = &ideas()[..District::Centre.main_road().count()];
    assert!(first.contains(&Idea::Shield) && first.contains(&Idea::ZombieShade));
}

#[test]
fn the_checks_can_fail() {
    let open = Place::Side(3);
    let routes = routes(open);
    assert_eq!(claims::change_of_par(&plan(open), &plan(open).places_of("Z"), 9, WORK), 0);
    assert!(!claims::is_lost_without(&plan(open), "Z", WORK));
    let first = Place::Main(1);
    for idea in Idea::value_variants().iter().filter(|&&idea| idea != Idea::Plain) {
        let shown = idea.is_on(&first.city().unwrap(), &self::routes(first)[0])
            && idea.is_on(&open.city().unwrap(), &routes[0]);
        assert!(!shown, "{idea:?}");
    }
}
