//! Holds the solver and the estimate against searches that know nothing but the public [`Game`].
//!
//! The cities are made of every symbol that the reader takes, so a new one is tried unasked.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rayon::prelude::*;

use crate::estimate::{Estimate, distance_to_an_exit, is_cut_off};
use crate::{Cell, City, CityError, Direction, Game, Outcome, Solution, solve};

const CITIES: usize = 3_000;

/// A city with more games than this is too open to be searched whole, and is passed over.
const MOST_GAMES: usize = 50_000;

/// Every symbol must stand in this many of the cities that have an escape.
const FEWEST_ESCAPES: usize = 20;

/// The symbols that the reader knows, but for street, barricade and Tom.
fn rarer_symbols() -> Vec<char> {
    let is_known = |symbol: &char| {
        let text = format!("{}.{symbol}.......T", "........../".repeat(9));
        !matches!(text.parse::<City>(), Err(CityError::Symbol(..)))
    };
    let symbols = ('!'..='~').filter(is_known).map(|symbol| symbol.to_ascii_uppercase());
    symbols
        .filter(|symbol| !"./#T".contains(*symbol))
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

/// The same cities on every run. Barricades are many, to keep the games few.
fn cities() -> impl Iterator<Item = City> {
    // With every kind in each city, hardly any would have an escape.
    let layout = proptest::sample::subsequence(rarer_symbols(), 1..=5).prop_flat_map(|kinds| {
        let symbol =
            prop_oneof![72 => Just('.'), 22 => Just('#'), 6 => proptest::sample::select(kinds)];
        (proptest::collection::vec(symbol, 100), 90..100_usize)
    });
    let cities = layout.prop_filter_map("not a city", |(mut symbols, tom)| {
        symbols[tom] = 'T';
        let rows: Vec<_> = symbols.chunks(Cell::SIDE.into()).map(String::from_iter).collect();
        rows.join("/").parse::<City>().ok()
    });
    let mut runner = TestRunner::deterministic();
    std::iter::repeat_with(move || cities.new_tree(&mut runner).unwrap().current())
}

/// Each step that is not refused, and the game after it.
fn next_games(game: Game) -> impl Iterator<Item = (Direction, Game)> {
    Direction::ALL.into_iter().filter_map(move |direction| {
        let mut next = game;
        next.step(direction).ok().map(|()| (direction, next))
    })
}

/// Every game of a city, breadth first: those of no steps, those of one step, and so on.
fn games_by_length(city: &City) -> Option<Vec<Vec<Game>>> {
    let mut all = Vec::new();
    let mut longest = vec![Game::new(city)];
    let mut count = 0;
    while !longest.is_empty() {
        count += longest.len();
        if count > MOST_GAMES {
            return None;
        }
        let longer = longest.iter().flat_map(|&game| next_games(game)).map(|(_, next)| next);
        let longer = longer.collect();
        all.push(longest);
        longest = longer;
    }
    Some(all)
}

fn has_escaped(game: &Game) -> bool {
    game.outcome() == Some(Outcome::Escaped)
}

/// Whether a city has an escape, with the solver's answer checked against all of its games.
fn check_solver(city: &City, games: &[Vec<Game>]) -> bool {
    let par = games.iter().position(|games| games.iter().any(has_escaped));
    let mut game = Game::new(city);
    match solve(&game) {
        Solution::Escape(route) => {
            assert_eq!(Some(route.len()), par, "{city}");
            for direction in route {
                game.step(direction).unwrap();
            }
            assert!(has_escaped(&game), "{city}");
        }
        Solution::Impossible => assert_eq!(par, None, "{city}"),
        Solution::Unknown => panic!("{city} is small enough to settle"),
    }
    par.is_some()
}

/// The length of the shortest escape from a game, with every bound checked on the way to it.
fn check_bounds(game: Game, turn: usize, estimate: &Estimate) -> Option<usize> {
    if has_escaped(&game) {
        return Some(0);
    }
    let lengths = next_games(game).filter_map(|(direction, next)| {
        let steps_left = check_bounds(next, turn + 1, estimate)?;
        let stride = game.state.stride(direction).unwrap();
        assert!(estimate.steps_left(&game.state, stride, turn) <= steps_left, "{next:?}");
        Some(steps_left + 1)
    });
    let shortest = lengths.min()?;
    assert!(distance_to_an_exit(&game.state) <= shortest, "{game:?}");
    assert!(!is_cut_off(&game.state), "{game:?}");
    Some(shortest)
}

/// How many of a city's sampled games have an escape. The bounds must hold in mid-game too.
fn check_bounds_at_each_length(games: &[Vec<Game>]) -> usize {
    let sampled = games.iter().take(8).map(|games| games[games.len() / 2]);
    sampled.filter_map(|game| check_bounds(game, 1, &Estimate::new(&game.state))).count()
}

#[test]
fn the_solvers_par_and_its_bounds_agree_with_a_breadth_first_search() {
    let mut cities = cities();
    let mut checked = Vec::new();
    while checked.len() < CITIES {
        let batch: Vec<City> = cities.by_ref().take(CITIES - checked.len()).collect();
        checked.par_extend(batch.into_par_iter().filter_map(|city| {
            let games = games_by_length(&city)?;
            Some((city, check_solver(&city, &games), check_bounds_at_each_length(&games)))
        }));
    }
    let escapable: Vec<String> = checked
        .iter()
        .filter(|(_, has_escape, _)| *has_escape)
        .map(|(city, ..)| city.to_string().to_uppercase())
        .collect();
    let escapes: usize = checked.iter().map(|(.., escapes)| escapes).sum();
    for symbol in rarer_symbols() {
        let count = escapable.iter().filter(|city| city.contains(symbol)).count();
        assert!(count >= FEWEST_ESCAPES, "only {count} cities with {symbol} have an escape");
    }
    assert!(escapes >= CITIES / 4, "only {escapes} games have an escape");
}
