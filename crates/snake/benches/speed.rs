//! How well the autopilot plays, and how long its slowest decision takes.

use std::time::{Duration, Instant};

use snake::{Autopilot, Game, Outcome, Setup};

fn report(width: u32, height: u32, blocks: u32, games: u64) {
    let (mut filled, mut steps, mut share, mut slowest) = (0, 0, 0.0, Duration::ZERO);
    for seed in 1..=games {
        let mut setup = Setup::new(width, height, seed);
        setup.blocks = blocks;
        let Ok(mut game) = Game::new(setup) else { continue };
        let (mut pilot, mut start) = (Autopilot::new(&game, 0), Instant::now());
        while let Some(heading) = pilot.steer(&game) {
            slowest = slowest.max(start.elapsed());
            game.step(&[heading]);
            start = Instant::now();
        }
        filled += u32::from(game.outcome() == Some(Outcome::Filled));
        steps += game.steps();
        let free = (width * height) as usize - game.field().obstacles().count();
        share += game.snakes()[0].body.len() as f64 / free as f64 / games as f64;
    }
    println!(
        "{width}x{height}, {blocks} blocks\t{filled} of {games} filled\t{} steps\t{:.0}% of the free cells\tslowest {slowest:.2?}",
        steps / games,
        share * 100.0
    );
}

fn main() {
    report(30, 30, 0, 100);
    report(32, 24, 0, 5);
    report(15, 12, 0, 20);
    report(20, 15, 8, 100);
    report(30, 30, 30, 10);
}
