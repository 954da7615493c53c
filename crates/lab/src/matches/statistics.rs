//! Elo and the sequential test. The two games of an opening are not independent, so the spread is
//! measured over pairs.

use std::collections::BTreeMap;

/// The log-likelihood ratio at which the test decides, with one chance in twenty of each error.
const DECISIVE: f64 = 2.944;

/// The first player's results.
#[derive(Default)]
pub struct Score {
    /// Lost, drawn and won.
    pub games: [usize; 3],
    /// How many pairs of games gave each number of half points.
    pairs: [usize; 5],
}

fn elo(share: f64) -> f64 {
    400.0 * (share.clamp(0.0, 1.0) / (1.0 - share.clamp(0.0, 1.0))).log10()
}

impl Score {
    /// From the half points of each game, by its index.
    pub fn of(results: &BTreeMap<usize, usize>) -> Self {
        let mut score = Self::default();
        for (&index, &points) in results {
            score.games[points] += 1;
            if let Some(other) = results.get(&(index + 1)).filter(|_| index % 2 == 0) {
                score.pairs[points + other] += 1;
            }
        }
        score
    }

    /// The share of the points.
    pub fn share(&self) -> f64 {
        (self.games[1] as f64 / 2.0 + self.games[2] as f64)
            / self.games.iter().sum::<usize>() as f64
    }

    /// The variance of that share. One imagined pair, spread over every result, keeps a run of
    /// equal results from looking certain.
    fn variance(&self) -> f64 {
        let pairs = self.pairs.iter().sum::<usize>() as f64;
        let squares = (0..5).map(|points| {
            (self.pairs[points] as f64 + 0.2) * (points as f64 / 4.0 - self.share()).powi(2)
        });
        squares.sum::<f64>() / (pairs + 1.0) / pairs
    }

    /// The Elo difference and its 95% interval.
    pub fn describe_elo(&self) -> String {
        let share = self.share();
        let reach = 1.96 * self.variance().sqrt();
        format!(
            "{:+.0} (95%: {:+.0} to {:+.0})",
            elo(share),
            elo(share - reach),
            elo(share + reach)
        )
    }

    fn log_likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * self.share() - low - high) / (2.0 * self.variance())
    }

    /// Whether the difference is `high` Elo rather than `low`, once the games can tell.
    pub fn decision(&self, low: f64, high: f64) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(low, high);
        (ratio.abs() >= DECISIVE).then_some(ratio > 0.0)
    }

    /// Where the test stands.
    pub fn describe_test(&self, low: f64, high: f64) -> String {
        let verdict = self.decision(low, high).map_or("undecided".into(), |is_high| {
            format!("accepts {}", if is_high { high } else { low })
        });
        format!(
            "{low} against {high} Elo: {verdict} (ratio {:.2}, decisive at ±{DECISIVE:.2})",
            self.log_likelihood_ratio(low, high)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(points: &[usize], times: usize) -> Score {
        Score::of(&points.repeat(times).into_iter().enumerate().collect())
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // The pairs score a half and the whole in turn: a deviation of a quarter, over 100 pairs.
        assert_eq!(score(&[1, 1, 2, 2], 50).describe_elo(), "+191 (95%: +148 to +240)");
    }

    #[test]
    fn the_test_waits_for_enough_games() {
        let decide = |points, times| score(points, times).decision(0.0, 10.0);
        assert_eq!(
            [decide(&[2, 1], 2), decide(&[2, 1], 50), decide(&[0, 1], 50)],
            [None, Some(true), Some(false)]
        );
    }
}
