//! The speed of the move generator, the PDN reader and the search, on one core.

use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use draughts::pdn::{self, Record};
use draughts::{CaptureRule, Game, Position};
use draughts_engine::{Level, Search};

const RUNS: usize = 5;

/// Prints the median rate of some work, which returns how many units it did.
fn measure(name: &str, unit: &str, work: impl Fn() -> u64) {
    let mut runs: Vec<(Duration, u64)> = (0..RUNS)
        .map(|_| {
            let start = Instant::now();
            let count = black_box(work());
            (start.elapsed(), count)
        })
        .collect();
    runs.sort();
    let (time, count) = runs[RUNS / 2];
    println!("{name}\t{time:.2?}\t{:.0} {unit} a second", count as f64 / time.as_secs_f64());
}

/// A game of up to 60 plies, different for each seed.
fn sample_game(seed: usize) -> Game {
    let mut game = Game::new(Position::START, CaptureRule::Compulsory);
    for ply in 0..60 {
        let moves = game.allowed_moves();
        if moves.is_empty() || game.play(moves[(seed / (ply + 1) + ply) % moves.len()]).is_err() {
            break;
        }
    }
    game
}

fn main() {
    measure("perft 12", "leaves", || black_box(Position::START).perft(12));
    let archive: String =
        (0..10_000).map(|seed| Record::new(&sample_game(seed)).to_string()).collect();
    measure("read PDN", "games", || pdn::read(&archive).flatten().count() as u64);
    let opening = Game::new(Position::START, CaptureRule::Compulsory);
    measure("hardest level", "nodes", || {
        let found = Search::at_level(Level::HARDEST).best_move(&opening, &AtomicBool::new(false));
        found.map_or(0, |found| found.nodes)
    });
}
