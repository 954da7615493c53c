//! Logistic regression of the samples on the patterns, by AdaGrad.
//!
//! Most fillings of a region are rare. So each weight is fitted as the sum of a term of its own and
//! two that it shares with every filling that agrees with it on the top or on the bottom.

use draughts_engine::training::patterns::{
    self, FIRST_OF_BALANCES, FIRST_OF_KINGS, KINGS, MEN, WEIGHTS,
};
use draughts_engine::training::{FULL, WEIGHT_UNITS, fullness, untrained};
use rand::seq::SliceRandom;

use super::{SCORE_PER_LOGIT, Sample, expectation};
use crate::chance;

/// The learning rate of each pass over the samples.
const RATES: [f32; 3] = [0.05, 0.03, 0.012];

/// Each step pulls a term this much towards zero.
const DECAY: f32 = 2e-4;

/// One sample in this many is kept back to measure the error.
const HELD_OUT: usize = 100;

/// The fillings of a shared part: six squares of a men's region, and four of a kings'.
const MEN_PART: usize = 3_usize.pow(6);
const KINGS_PART: usize = 5_usize.pow(4);

const FIRST_KINGS_PART: usize = WEIGHTS + 2 * MEN.0 * MEN_PART;
const FIRST_BALANCE_PART: usize = FIRST_KINGS_PART + 2 * KINGS.0 * KINGS_PART;
const TERMS: usize = FIRST_BALANCE_PART + 1 + (WEIGHTS - FIRST_OF_BALANCES) / 2;

/// A term in logits, for a full board and an empty one, with the sum of each one's squared slopes.
#[derive(Clone, Copy, Default)]
struct Term {
    value: [f32; 2],
    squares: [f32; 2],
}

/// The terms, which carry over from one fit to the next.
pub(super) struct Model(Vec<Term>);

/// The terms that add up to a weight.
fn terms_of(weight: usize) -> [usize; 3] {
    let parts = |place: usize, fillings: usize, part: usize, first: usize| {
        let (own, filling) = (first + place / fillings * 2 * part, place % fillings);
        [weight, own + filling % part, own + part + filling / (fillings / part)]
    };
    match weight {
        ..FIRST_OF_KINGS => parts(weight, MEN.1, MEN_PART, WEIGHTS),
        FIRST_OF_KINGS..FIRST_OF_BALANCES => {
            parts(weight - FIRST_OF_KINGS, KINGS.1, KINGS_PART, FIRST_KINGS_PART)
        }
        _ => {
            [weight, FIRST_BALANCE_PART, FIRST_BALANCE_PART + 1 + (weight - FIRST_OF_BALANCES) / 2]
        }
    }
}

impl Model {
    pub fn new() -> Self {
        Self(vec![Term::default(); TERMS])
    }

    /// Gives the mean squared error after each pass, on the last games, which it does not learn.
    pub fn fit(&mut self, samples: &mut [Sample], seed: u64) -> [f32; RATES.len()] {
        let (learnt, unseen) = samples.split_at_mut(samples.len() - samples.len() / HELD_OUT);
        let (mut random, mut terms) = (chance::generator(!seed, 0), Vec::new());
        self.0.iter_mut().for_each(|term| term.squares = [1.0; 2]);
        RATES.map(|rate| {
            learnt.shuffle(&mut random);
            for sample in &*learnt {
                let (error, shares) = self.error(sample, &mut terms);
                for &term in &terms {
                    let Term { value, squares } = &mut self.0[term];
                    for phase in 0..2 {
                        let slope = (error + DECAY * value[phase]) * shares[phase];
                        squares[phase] += slope * slope;
                        value[phase] -= rate * slope / squares[phase].sqrt();
                    }
                }
            }
            unseen.iter().map(|sample| self.error(sample, &mut terms).0.powi(2)).sum::<f32>()
                / unseen.len() as f32
        })
    }

    /// A sample's error and the share of each phase in it. It leaves the sample's terms listed.
    fn error(&self, sample: &Sample, terms: &mut Vec<usize>) -> (f32, [f32; 2]) {
        terms.clear();
        let count = sample.view.count();
        patterns::for_each_weight(&sample.view, &count, |weight| terms.extend(terms_of(weight)));
        let (full, [opening, ending]) = (fullness(&count) as f32 / FULL as f32, self.sum(terms));
        let logit = untrained(&sample.view, &count) as f32 / SCORE_PER_LOGIT
            + full * opening
            + (1.0 - full) * ending;
        (expectation(logit) - sample.expectation, [full, 1.0 - full])
    }

    fn sum(&self, terms: &[usize]) -> [f32; 2] {
        terms
            .iter()
            .map(|&term| self.0[term].value)
            .fold([0.0; 2], |sum, value| [sum[0] + value[0], sum[1] + value[1]])
    }

    /// The weights as the engine reads them.
    pub fn weights(&self) -> Vec<u8> {
        let units = |logits: f32| {
            i32::from((logits * SCORE_PER_LOGIT * WEIGHT_UNITS as f32).round() as i16)
        };
        let pairs = (0..WEIGHTS).map(|weight| self.sum(&terms_of(weight)).map(units));
        pairs.flat_map(|[full, empty]| (full + (empty << 16)).to_le_bytes()).collect()
    }
}

#[cfg(test)]
mod tests {
    use draughts_engine::training::View;

    use super::*;

    #[test]
    fn a_fit_learns_what_each_position_is_worth() {
        let sample =
            |fen: &str, expectation| Sample { view: View::of(&fen.parse().unwrap()), expectation };
        let pair = [sample("B:W21,K30:B1,K9", 0.8), sample("B:W22,29:B2,12", 0.3)];
        let [.., error] = Model::new().fit(&mut pair.repeat(200), 1);
        assert!(error < 1e-5, "{error}");
    }
}
