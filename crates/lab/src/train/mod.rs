//! Training the evaluation: generations of play against itself, each followed by a fit.

mod fit;
mod selfplay;

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use draughts_engine::Endgames;
use draughts_engine::training::{View, patterns};

/// For each generation, how many games it plays and how many nodes a move gets.
const GENERATIONS: [(u64, u64); 5] =
    [(10_000, 100), (30_000, 150), (50_000, 250), (100_000, 400), (200_000, 600)];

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

/// Starts from weights of zero. Each fit sees the games of its generation and of the one before.
pub fn run(endgames: &Endgames, output: &Path, seed: u64, share: f64) -> Result<()> {
    let (start, mut weights) = (Instant::now(), vec![0; 4 * patterns::WEIGHTS]);
    let (mut samples, mut first_game, mut model) = (Vec::new(), 0, fit::Model::new());
    for (games, nodes) in GENERATIONS {
        let numbers = first_game..first_game + (games as f64 * share) as u64;
        first_game = numbers.end;
        let played = selfplay::play(endgames, &weights, nodes, seed, numbers);
        samples.extend_from_slice(&played);
        let (count, errors) = (samples.len(), model.fit(&mut samples, seed));
        println!(
            "{nodes} nodes a move\t{count} positions\terrors on unseen games {errors:.5?}\t{:.0?}",
            start.elapsed()
        );
        (samples, weights) = (played, model.weights());
        store::write(output, &weights)?;
    }
    Ok(())
}
