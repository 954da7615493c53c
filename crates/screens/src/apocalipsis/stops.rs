//! The campaign's cities, as their list shows them.

use apocalipsis::campaign;

use players::apocalipsis::origin::Origin;
use players::apocalipsis::progress::Progress;

/// A city of the campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Its number, from 1.
    pub number: usize,
    /// Its district.
    pub district: &'static str,
    /// The stars of the best escape, or 0.
    pub stars: u32,
    /// Whether it can be played: it is the first, or the one before has been escaped.
    pub open: bool,
}

/// Every stop, in order.
pub fn all(progress: &Progress) -> Vec<Stop> {
    let stop = |number: usize| {
        let district = campaign::district(number)?;
        Some(Stop {
            number,
            district: district.name,
            stars: progress.stars(&Origin::Campaign(number), district.par),
            open: number == 1 || progress.has_escaped(&Origin::Campaign(number - 1)),
        })
    };
    (1..=campaign::LENGTH).filter_map(stop).collect()
}
