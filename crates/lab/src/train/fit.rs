//! Fitting the network to samples: gradient descent on the cross-entropy, in batches, with each
//! term's steps scaled by its recent slopes (RMSProp).

use std::array::from_fn;

use draughts_engine::training::network::{self, ONE, ROWS, Row, STAGE_UNITS, WIDTH};
use draughts_engine::training::patterns::{self, PATTERNS};
use draughts_engine::training::{Processor, untrained};
use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::terms::{Term, Terms};
use super::{SCORE_PER_LOGIT, Sample, expectation};
use crate::chance;

const HALF: usize = WIDTH / 2;

/// How many samples go into a step. Two threads take half each, on any machine, so that a seed
/// always gives the same sums.
const BATCH: usize = 4096;

/// The steps grow to their full size over this many, and then shrink to nothing at the last.
const WARM_UP: f32 = 100.0;

/// How much of a term's mean squared slope is carried over from step to step.
const MEMORY: f32 = 0.999;

/// Terms are pulled towards zero once in this many steps, since that visits them all.
const DECAY_EVERY: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([f32; WIDTH]);

impl Vector {
    const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        self.0 = from_fn(|lane| self.0[lane] + other.0[lane]);
    }
}

/// How a fit goes about its samples.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How many times it goes through them.
    pub passes: usize,
    /// The share of a rare term that each step takes away.
    pub decay: f32,
}

/// How one term learns.
#[derive(Clone, Copy)]
struct Pace {
    rate: f32,
    /// The share of it that each step takes away.
    decay: f32,
    mean_square: f32,
}

impl Pace {
    /// A term that few samples share must forget, or it would learn them by heart.
    fn of(term: Term, decay: f32) -> Self {
        let (rate, decay) = match term {
            Term::EveryStage | Term::Own(PATTERNS..) => (0.02, 0.0),
            Term::Part { squares: 1, .. } | Term::King(_) | Term::Bias => (0.005, 0.0003),
            _ => (0.005, decay),
        };
        Self { rate, decay, mean_square: 0.0 }
    }
}

/// The slopes of the error over some samples, by term.
#[derive(Clone)]
struct Slopes {
    sums: Vec<Vector>,
    touched: Vec<bool>,
}

/// The terms' values, which carry over from one fit to the next.
pub(super) struct Model {
    terms: Terms,
    values: Vec<Vector>,
}

impl Model {
    /// Knows nothing. The pieces' terms are drawn at random, so that the lanes learn apart.
    pub fn new(seed: u64) -> Self {
        let terms = Terms::new();
        let mut random = chance::generator(!seed, 1);
        let value = |term: &Term| match term {
            Term::Part { squares: 1, .. } | Term::King(_) => {
                Vector(from_fn(|_| random.random_range(-0.12..0.12)))
            }
            Term::Bias => Vector([0.35; WIDTH]),
            _ => Vector::ZERO,
        };
        Self { values: terms.all.iter().map(value).collect(), terms }
    }

    /// Learns some samples, and leaves them in another order.
    pub fn fit(&mut self, samples: &mut [Sample], Effort { passes, decay }: Effort, seed: u64) {
        let count = self.values.len();
        let processor = Processor::detect();
        let mut paces: Vec<_> = self.terms.all.iter().map(|&term| Pace::of(term, decay)).collect();
        let none = Slopes { sums: vec![Vector::ZERO; count], touched: vec![false; count] };
        let mut slopes = [none.clone(), none];
        let mut random = chance::generator(!seed, 0);
        let steps = passes * samples.len().div_ceil(BATCH);
        let mut step = 0;
        // From inside the pool, handing out work is cheap.
        rayon::scope(|_| {
            for _ in 0..passes {
                samples.shuffle(&mut random);
                for batch in samples.chunks(BATCH) {
                    (&mut slopes[..], batch.par_chunks(BATCH / 2)).into_par_iter().for_each(
                        |(slopes, samples)| {
                            processor.run(
                                #[inline(always)]
                                || self.add_slopes(samples, slopes),
                            )
                        },
                    );
                    step += 1;
                    self.descend(&mut slopes, &mut paces, step, steps);
                }
            }
        });
    }

    #[inline(always)]
    fn sum(&self, terms: &[u32]) -> Vector {
        let mut sum = Vector::ZERO;
        for &term in terms {
            sum.add(&self.values[term as usize]);
        }
        sum
    }

    /// Scores samples as [`network::score`] does, and carries each one's error back to its terms.
    #[inline(always)]
    fn add_slopes(&self, samples: &[Sample], slopes: &mut Slopes) {
        let mut inputs = Vec::new();
        for Sample { view, expectation: label } in samples {
            let count = view.count();
            inputs.clear();
            patterns::for_each(view, &count, |row| inputs.extend_from_slice(self.terms.of(row)));
            let stage = self.terms.of(PATTERNS + patterns::stage(&count));
            let sums = self.sum(&inputs).0;
            let weights = self.sum(stage).0;
            let clamped: [f32; WIDTH] = from_fn(|lane| sums[lane].clamp(0.0, 1.0));
            let products: [f32; HALF] = from_fn(|lane| clamped[lane] * clamped[lane + HALF]);
            let learnt: f32 = (0..HALF).map(|lane| products[lane] * weights[lane]).sum();
            let error =
                expectation(untrained(view, &count) as f32 / SCORE_PER_LOGIT + learnt) - label;
            let mut by_input = Vector::ZERO;
            let mut by_weight = Vector::ZERO;
            for lane in 0..HALF {
                let slope = |own: usize, other: usize| {
                    let slope = error * weights[lane] * clamped[other];
                    if sums[own] == clamped[own] { slope } else { 0.0 }
                };
                by_input.0[lane] = slope(lane, lane + HALF);
                by_input.0[lane + HALF] = slope(lane + HALF, lane);
                by_weight.0[lane] = error * products[lane];
            }
            for (terms, slope) in [(&inputs[..], by_input), (stage, by_weight)] {
                for &term in terms {
                    slopes.sums[term as usize].add(&slope);
                    slopes.touched[term as usize] = true;
                }
            }
        }
    }

    /// Takes one step of so many down the slopes, and empties them.
    fn descend(&mut self, slopes: &mut [Slopes; 2], paces: &mut [Pace], step: usize, steps: usize) {
        /// Keeps a term with hardly any slope from taking a whole step.
        const LEAST_SLOPE: f32 = 0.01;
        let size = (step as f32 / WARM_UP).min(1.0) * (1.0 - step as f32 / steps as f32);
        let remembered = 1.0 - MEMORY.powi(step as i32);
        let [first, second] = slopes.each_mut().map(|half| (&mut half.sums, &mut half.touched));
        let terms = (&mut self.values, paces, first, second).into_par_iter().with_min_len(1024);
        terms.for_each(|(value, pace, first, second)| {
            // Never quite nothing, since the smallest numbers are very slow to multiply.
            pace.mean_square = pace.mean_square * MEMORY + 1e-20;
            if *first.1 || *second.1 {
                let mut slope = Vector::ZERO;
                for (sum, touched) in [first, second] {
                    if std::mem::take(touched) {
                        slope.add(&std::mem::replace(sum, Vector::ZERO));
                    }
                }
                let squares: [f32; 8] =
                    from_fn(|lane| (0..WIDTH / 8).map(|at| slope.0[8 * at + lane].powi(2)).sum());
                pace.mean_square += (1.0 - MEMORY) * squares.iter().sum::<f32>() / WIDTH as f32;
                let rate =
                    size * pace.rate / ((pace.mean_square / remembered).sqrt() + LEAST_SLOPE);
                value.0 = from_fn(|lane| value.0[lane] - rate * slope.0[lane]);
            }
            if step.is_multiple_of(DECAY_EVERY) {
                let kept = 1.0 - DECAY_EVERY as f32 * size * pace.decay;
                value.0 = from_fn(|lane| value.0[lane] * kept);
            }
        });
    }

    /// The weights as the engine reads them.
    pub fn weights(&self) -> Vec<u8> {
        let row = |row| self.sum(self.terms.of(row)).0;
        let of_patterns = (0..PATTERNS).flat_map(row);
        let of_stages = (PATTERNS..ROWS).flat_map(|stage| row(stage).into_iter().take(HALF));
        let units = |weight: f32| (weight * SCORE_PER_LOGIT * STAGE_UNITS as f32).round() as i16;
        of_patterns
            .map(|weight| (weight * f32::from(ONE)).round() as i8 as u8)
            .chain(of_stages.flat_map(|weight| units(weight).to_le_bytes()))
            .collect()
    }
}

/// The mean squared error on some samples of an engine with these weights.
pub(super) fn error(weights: &[u8], samples: &[Sample]) -> f32 {
    let rows: Vec<_> = weights.as_chunks().0.iter().copied().map(Row).collect();
    let rows = rows[..].try_into().expect("a model has every row");
    let squared = |Sample { view, expectation: label }: &Sample| {
        let score = untrained(view, &view.count()) + network::score(view, &view.count(), rows);
        f64::from(expectation(score as f32 / SCORE_PER_LOGIT) - label).powi(2)
    };
    (samples.iter().map(squared).sum::<f64>() / samples.len() as f64) as f32
}

#[cfg(test)]
mod tests {
    use draughts_engine::training::View;

    use super::*;

    #[test]
    fn the_engine_finds_what_a_fit_has_learnt() {
        let sample =
            |fen: &str, expectation| Sample { view: View::of(&fen.parse().unwrap()), expectation };
        let pair = [sample("B:W21,K30:B1,K9", 0.8), sample("B:W22,29:B2,12", 0.3)];
        let mut model = Model::new(1);
        assert!(error(&model.weights(), &pair) > 0.05);
        model.fit(&mut pair.clone(), Effort { passes: 300, decay: 0.0 }, 1);
        let error = error(&model.weights(), &pair);
        assert!(error < 3e-4, "{error}");
    }
}
