//! How well the autopilot plays, and how long its slowest decision takes.

use std::time::{Duration, Instant};

use snake::{Autopilot, Game, Outcome, Setup};

/// A game with a slower decision is played again, to tell the autopilot's time from the machine's.
const SUSPECT: Duration = Duration::from_millis(12);

/// A whole game, and how long each decision took.
fn play(mut game: Game) -> (Game, Vec<Duration>) {
    let mut pilot = Autopilot::new(&game, 0);
    let mut times = Vec::new();
    let mut start = Instant::now();
    while let Some(heading) = pilot.steer(&game) {
        times.push(start.elapsed());
        game.step(&[heading]);
        start = Instant::now();
    }
    (game, times)
}

fn report(width: u32, height: u32, blocks: u32, games: u64) {
    let mut filled = 0;
    let mut steps = 0;
    let mut share = 0.0;
    let mut slowest = Duration::ZERO;
    for seed in 1..=games {
        let mut setup = Setup::new(width, height, seed);
        setup.blocks = blocks;
        let Ok(start) = Game::new(setup) else { continue };
        let (game, mut times) = play(start.clone());
        if times.iter().any(|&time| time > SUSPECT) {
            times =
                times.into_iter().zip(play(start).1).map(|(one, other)| one.min(other)).collect();
        }
        slowest = times.into_iter().fold(slowest, Duration::max);
        filled += u32::from(game.outcome() == Some(Outcome::Filled));
        steps += game.steps();
        let free = (width * height) as usize - game.field().obstacles().count();
        share += 100.0 * game.snakes()[0].body.len() as f64 / free as f64 / games as f64;
    }
    print!(
        "{width}x{height}, {blocks} blocks\t{filled} of {games} filled\t{} steps",
        steps / games
    );
    println!("\t{share:.0}% of the free cells\tslowest {slowest:.2?}");
}

fn main() {
    report(30, 30, 0, 100);
    report(20, 15, 8, 100);
    report(30, 30, 30, 10);
}
