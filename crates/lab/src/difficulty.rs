//! Measures a city's difficulty by how often simulated players fail to cross it.

use apocalipsis::{City, Direction, Game, Outcome};

/// How many turns ahead each kind of player looks.
const FORESIGHTS: [u32; 6] = [1, 2, 4, 6, 8, 10];
const ATTEMPTS: u64 = 16;

/// The share of attempts that fail, from 0 to 100.
pub fn difficulty(city: &City) -> u32 {
    let attempts = FORESIGHTS
        .into_iter()
        .flat_map(|foresight| (0..ATTEMPTS).map(move |seed| (foresight, seed)));
    let failures = attempts.filter(|&(foresight, seed)| !escapes(city, foresight, seed)).count();
    (failures * 100 / (FORESIGHTS.len() * ATTEMPTS as usize)) as u32
}

/// Each step is the one with the best prospect; the seed only breaks ties.
fn escapes(city: &City, foresight: u32, mut seed: u64) -> bool {
    let mut game = Game::new(city);
    loop {
        let mut toss = || {
            seed = seed
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            seed >> 40
        };
        let Some(next) =
            successors(game).max_by_key(|&next| (prospect(next, foresight - 1), toss()))
        else {
            return game.outcome() == Some(Outcome::Escaped);
        };
        game = next;
    }
}

fn successors(game: Game) -> impl Iterator<Item = Game> {
    Direction::ALL.into_iter().filter_map(move |direction| {
        let mut next = game;
        next.step(direction).ok().map(|()| next)
    })
}

/// An early escape is best, then being alive and near the way out, then a late end.
fn prospect(game: Game, turns: u32) -> i32 {
    match game.outcome() {
        Some(Outcome::Escaped) => 100 + turns as i32,
        Some(_) => -100 - turns as i32,
        None if turns == 0 => -i32::from(game.tom().row()),
        None => successors(game).map(|next| prospect(next, turns - 1)).max().unwrap_or(-100),
    }
}
