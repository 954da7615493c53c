//! Training the evaluation: generations of play against itself, each followed by a fit.

mod fit;
mod selfplay;
mod terms;

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use draughts_engine::Endgames;
use draughts_engine::training::{View, network};

use self::fit::{Effort, Model};

/// For each generation, how many games it plays and how many nodes a move gets.
const GENERATIONS: [(u64, u64); 14] = [
    (5_000, 50),
    (10_000, 50),
    (20_000, 100),
    (30_000, 100),
    (40_000, 150),
    (50_000, 200),
    (60_000, 300),
    (80_000, 400),
    (100_000, 500),
    (100_000, 600),
    (110_000, 700),
    (120_000, 800),
    (120_000, 900),
    (120_000, 1000),
];

/// How many of the latest generations the fit after each one sees, and how it goes about them.
const BETWEEN_GENERATIONS: (usize, Effort) = (3, Effort { passes: 1, decay: 0.001 });

/// The same for the fit that gives the engine its weights.
const AT_THE_END: (usize, Effort) = (7, Effort { passes: 2, decay: 0.0005 });

/// A score of this much makes the odds of winning e to one.
const SCORE_PER_LOGIT: f32 = 45.0;

/// A quiet position and the share of the point that its mover may expect.
#[derive(Clone, Copy)]
struct Sample {
    view: View,
    expectation: f32,
}

fn expectation(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Starts from weights of zero, and writes the last ones.
pub fn run(endgames: &Endgames, output: &Path, seed: u64, share: f64) -> Result<()> {
    let start = Instant::now();
    let mut weights = vec![0; network::ROWS * network::WIDTH];
    let mut played = Vec::new();
    let mut first_game = 0;
    let mut model = Model::new(seed);
    for (games, nodes) in GENERATIONS {
        let numbers = first_game..first_game + (games as f64 * share) as u64;
        first_game = numbers.end;
        let new = selfplay::play(endgames, &weights, nodes, seed, numbers);
        let count = new.len();
        let error = fit::error(&weights, &new);
        println!(
            "{nodes} nodes a move\t{count} positions\terror {error:.5}\t{:.0?}",
            start.elapsed()
        );
        played.push(new);
        let (seen, effort) =
            if played.len() < GENERATIONS.len() { BETWEEN_GENERATIONS } else { AT_THE_END };
        model.fit(&mut played[played.len().saturating_sub(seen)..].concat(), effort, seed);
        weights = model.weights();
    }
    Ok(store::write(output, &weights)?)
}
