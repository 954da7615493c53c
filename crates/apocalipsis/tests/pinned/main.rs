//! What released seeds deal and what the released solver answers. People share seeds and keep best
//! results by par, so a row that fails here is a fault in the code, and is never to be rewritten.
#![allow(clippy::unwrap_used)]

use apocalipsis::{Direction, Game, Solution, Tier, deal, solve};

/// The fields of each row below the heading.
fn rows<const COLUMNS: usize>(table: &str) -> Vec<[&str; COLUMNS]> {
    let rows = table.lines().skip(1);
    rows.map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

fn keys_of(route: &[Direction]) -> String {
    route.iter().map(|direction| direction.key()).collect()
}

#[test]
fn a_hundred_seeds_of_each_tier_deal_their_released_city_par_and_keys() {
    let deals = rows(include_str!("deals.tsv"));
    assert_eq!(deals.len(), 400);
    for [tier, seed, city, par, keys] in deals {
        let (dealt, route) = deal(Tier::named(tier).unwrap(), seed.parse().unwrap());
        assert_eq!(dealt.to_string(), city, "{tier} {seed}");
        assert_eq!(route.len().to_string(), par, "{tier} {seed}");
        assert_eq!(keys_of(&route), keys, "{tier} {seed}");
    }
}

#[test]
fn the_solver_gives_its_released_answers_at_the_start_and_in_mid_game() {
    let solutions = rows(include_str!("solutions.tsv"));
    assert_eq!(solutions.len(), 301);
    for [city, played, expected] in solutions {
        let mut game = Game::new(&city.parse().unwrap());
        for key in played.trim_start_matches('-').chars() {
            game.step(Direction::from_key(key).unwrap()).unwrap();
        }
        let answer = match solve(&game) {
            Solution::Escape(route) => keys_of(&route),
            Solution::Impossible => "impossible".to_owned(),
            Solution::Unknown => "unknown".to_owned(),
        };
        assert_eq!(answer, expected, "{city} after {played}");
    }
}
