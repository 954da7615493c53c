//! The story's six rules, each in a small game.
#![allow(clippy::unwrap_used)]

use apocalipsis::*;

/// Plays some keys in a city of these last rows, which are filled out with street.
fn play(last_rows: &str, keys: &str) -> Game {
    let mut rows = vec![".".repeat(10); 10 - last_rows.split('/').count()];
    rows.extend(last_rows.split('/').map(|row| format!("{row:.<10}")));
    let mut game = Game::new(&rows.join("/").parse().unwrap());
    keys.chars().for_each(|key| game.step(Direction::from_key(key).unwrap()).unwrap());
    game
}

fn cells(game: &Game, feature: Feature) -> String {
    game.cells_with(feature).map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn par(game: &Game) -> Option<usize> {
    match solve(game) {
        Solution::Escape(route) => Some(route.len()),
        Solution::Impossible => None,
        Solution::Unknown => panic!("{game:?}"),
    }
}

#[test]
fn tom_cannot_leave_without_every_photograph() {
    let mut empty_handed = play("T.F", "UUUUUUUU");
    assert_eq!(empty_handed.step(Direction::Up), Err(Refusal::PhotographsLeft));
    assert_eq!(play("T.F", "RRUUUUUUUUU").outcome(), Some(Outcome::Escaped));
    assert_eq!([play("T.F", ""), play("..#/T#F#", "")].each_ref().map(par), [Some(11), None]);
}

#[test]
fn on_mangos_tom_slides_in_one_step_until_something_brakes_him() {
    let slid = play("T~~.", "R");
    assert_eq!((slid.tom().column(), slid.steps(), slid.trail().count()), (3, 1, 3));
    assert_eq!(play("T~~#", "R").tom().column(), 2);
    assert_eq!(play("./.~./T", "UURRDL").tom().to_string(), "8,1");
    assert_eq!(play("T~~Z", "R").outcome(), Some(Outcome::Bitten));
    let lit_on_the_way = play(".v/T~~.", "R");
    assert_eq!(
        (lit_on_the_way.outcome(), lit_on_the_way.tom().column()),
        (Some(Outcome::Detected), 1)
    );
    assert_eq!(par(&play("~/~/~/~/~/~/~/~/T", "")), Some(1));
}

#[test]
fn the_metro_takes_tom_to_its_other_station_where_nobody_can_follow() {
    let rode = play("..M/././TM", "R");
    assert_eq!(
        (rode.tom().to_string().as_str(), rode.steps(), rode.trail().count()),
        ("6,2", 1, 2)
    );
    assert_eq!(play("ZM/./..M/T", "RUR").outcome(), None);
    assert_eq!(par(&play("M/./##########/./././././TM", "")), Some(2));
}

#[test]
fn a_neighbour_with_the_trail_on_two_sides_is_freed_and_becomes_a_wall() {
    let asleep = play(".E./.T.", "");
    assert!(!asleep.is_way_out_open() && asleep.zombies().all(|zombie| zombie.bewitched));
    assert_eq!(play(".E/./././.T", "UURDR").zombies().count(), 1);
    let freed = play(".E/./././.T", "UURDRD");
    assert_eq!((cells(&freed, Feature::Neighbour).as_str(), freed.zombies().count()), ("7,3", 0));
    assert!(freed.is_way_out_open());
    let mut beside = play(".E/./././.T", "UURDRDRUU");
    assert_eq!(beside.step(Direction::Left), Err(Refusal::Neighbour));
    assert_eq!(play("......E/./T", "UUUUUUUU").step(Direction::Up), Err(Refusal::NeighboursLeft));
}

#[test]
fn a_flare_fills_four_cells_with_smoke_which_stops_light() {
    let smoky = play("TB", "RRRRRRR");
    assert_eq!(
        (cells(&smoky, Feature::Smoke).as_str(), smoky.smoke_left()),
        ("9,1 9,2 9,3 9,4", 0)
    );
    assert_eq!(cells(&play("TB.B", "RRRRRRRR"), Feature::Smoke).split(' ').count(), 6);
    assert_eq!(play("vT.", "RRR").outcome(), Some(Outcome::Detected));
    assert_eq!(play("vTB", "RRR").outcome(), None);
}

#[test]
fn the_sorcerer_mirrors_tom_and_his_trail_is_closed_too() {
    let mut mirrored = play("...H/./T", "R");
    assert_eq!(
        [Feature::Sorcerer, Feature::SorcerersTrail].map(|own| cells(&mirrored, own)),
        ["7,2", "7,3"]
    );
    mirrored.step(Direction::Up).unwrap();
    assert_eq!(mirrored.step(Direction::Right), Err(Refusal::Sorcerer));
    assert_eq!(cells(&play("..#H/./T", "R"), Feature::Sorcerer), "7,3");
    assert_eq!(play("T.H", "R").outcome(), Some(Outcome::Bitten));
    assert_eq!(play(".H/T", "U").step(Direction::Right), Err(Refusal::SorcerersTrail));
}

#[test]
fn a_story_city_reads_back_from_its_text_and_an_impossible_one_names_its_fault() {
    let with = |top: &str, last: &str| format!("{top:.<10}/{}{last:.<10}", "........../".repeat(8));
    let text = with("EH", "TF~MMB");
    assert_eq!(text.to_lowercase().parse::<City>().unwrap().to_string(), text);
    let faults = [("", "TM"), ("", "TMMM"), ("H", "TH"), (".~", "T")];
    let expected = [
        CityError::Stations(1),
        CityError::Stations(3),
        CityError::Sorcerers(2),
        CityError::InTopRow('~'),
    ];
    assert_eq!(faults.map(|(top, last)| with(top, last).parse::<City>().unwrap_err()), expected);
}
