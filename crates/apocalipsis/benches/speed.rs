//! How long dealing takes, and how long the solver can take on cities that were not dealt.

use std::time::{Duration, Instant};

use apocalipsis::{City, Game, Solution, Tier, deal, solve};

const SEEDS: u64 = 200;

fn report(name: &str, mut work: impl FnMut(u64)) {
    let mut timed = |seed| {
        let start = Instant::now();
        work(seed);
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..SEEDS).map(&mut timed).collect();
    times.sort();
    println!("{name}\tmedian {:.2?}\tworst {:.2?}", times[times.len() / 2], times[times.len() - 1]);
}

/// A city whose cells are drawn from these symbols, and is often inescapable.
fn scattered(symbols: &str, seed: u64) -> Option<City> {
    let mut state = seed;
    let mut symbol = || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        char::from(symbols.as_bytes()[(state >> 33) as usize % symbols.len()])
    };
    let rows: Vec<String> = (0..9).map(|_| (0..10).map(|_| symbol()).collect()).collect();
    format!("{}/....T.....", rows.join("/")).parse().ok()
}

fn main() {
    for &tier in Tier::ALL {
        report(&format!("deal {}", tier.name()), |seed| _ = deal(tier, seed));
    }
    for obstacles in ["########ZZZ^>", "^>v<^>", "ZZZZZZZZ", "####ZZ^>v<"] {
        let mut unknown = 0;
        report(&format!("solve {obstacles}"), |seed| {
            let city = scattered(&format!("{obstacles:.<50}"), seed);
            unknown +=
                u32::from(city.is_some_and(|city| solve(&Game::new(&city)) == Solution::Unknown));
        });
        println!("\t{unknown} of {SEEDS} unknown");
    }
    // One zombie, walled into the only way out, leaves the whole open city to be searched.
    let hopeless = "#Z########/#.########/........../........../........../........../........../........../........../....T.....";
    let start = Instant::now();
    let solution = hopeless.parse().map(|city| solve(&Game::new(&city)));
    println!("whole budget\t{:.2?}\t{solution:?}", start.elapsed());
}
