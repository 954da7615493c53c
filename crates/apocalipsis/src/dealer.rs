//! Deals cities: scatters the obstacles, then moves them one at a time until the par fits.

use std::ops::RangeInclusive;

use crate::grid::{EVERYWHERE, cells};
use crate::rules::earshot;
use crate::solver::solve_within;
use crate::{Cell, City, Direction, Game, Solution};

/// A city that takes more work than this to solve is passed over.
const BUDGET: u64 = 24_000;

/// After this many changes in a row without a longer par, the dealer starts afresh.
const PATIENCE: u32 = 150;

/// How hard a dealt city is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tier {
    /// 14 barricades, 2 zombies and 1 detector, with a par of 11 to 14.
    Easy,
    /// 16 barricades, 3 zombies and 2 detectors, with a par of 15 to 19.
    Normal,
    /// 18 barricades, 4 zombies and 3 detectors, with a par of 20 to 25.
    Hard,
    /// 18 barricades, 5 zombies and 3 detectors, with a par of 26 to 32.
    Nightmare,
}

impl Tier {
    /// Every tier, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Nightmare];

    /// Its name in commands and files: `facil`, `normal`, `dificil` or `pesadilla`.
    pub const fn name(self) -> &'static str {
        ["facil", "normal", "dificil", "pesadilla"][self as usize]
    }

    /// The tier with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|tier| tier.name() == name)
    }

    /// Barricades, zombies, detectors and par.
    const fn recipe(self) -> (u32, u32, u32, RangeInclusive<usize>) {
        match self {
            Self::Easy => (14, 2, 1, 11..=14),
            Self::Normal => (16, 3, 2, 15..=19),
            Self::Hard => (18, 4, 3, 20..=25),
            Self::Nightmare => (18, 5, 3, 26..=32),
        }
    }
}

/// A city of a tier and a shortest escape from it. A seed gives the same city on every machine.
pub fn deal(tier: Tier, seed: u64) -> (City, Vec<Direction>) {
    let mut dealer = Dealer { state: seed ^ (tier as u64) << 60 };
    // Tom's column is drawn once, so that no column is favoured for being easier to deal round.
    let tom = Cell((Cell::SIDE - 1) * Cell::SIDE + dealer.below(Cell::SIDE.into()) as u8);
    let (.., pars) = tier.recipe();
    let wanted = pars.start() + dealer.below(3);
    loop {
        let mut city = dealer.scatter(tier, tom);
        let Some(mut route) = escape(&city, *pars.end()) else { continue };
        let mut failures = 0;
        while route.len() < wanted && failures < PATIENCE {
            let changed = dealer.change(city, &route);
            failures += 1;
            if let Some(new_route) =
                escape(&changed, *pars.end()).filter(|new| new.len() >= route.len())
            {
                if new_route.len() > route.len() {
                    failures = 0;
                }
                city = changed;
                route = new_route;
            }
        }
        if pars.contains(&route.len()) {
            return (city, route);
        }
    }
}

/// A shortest escape, if the city starts fairly and has one that is not too long.
fn escape(city: &City, longest: usize) -> Option<Vec<Direction>> {
    let game = Game::new(city);
    if city.zombies & earshot(city.tom) != 0 || game.state.is_lit() {
        return None;
    }
    match solve_within(&game, longest, BUDGET) {
        Solution::Escape(route) => Some(route),
        Solution::Impossible | Solution::Unknown => None,
    }
}

/// SplitMix64, written out so that no library's update can change what a seed deals.
struct Dealer {
    state: u64,
}

impl Dealer {
    fn below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((u128::from(mixed ^ mixed >> 31) * limit as u128) >> 64) as usize
    }

    /// One cell of a set, as a set.
    fn one_of(&mut self, set: u128) -> u128 {
        cells(set).nth(self.below(set.count_ones() as usize)).map_or(0, Cell::bit)
    }

    fn scatter(&mut self, tier: Tier, tom: Cell) -> City {
        let (barricades, zombies, detectors, _) = tier.recipe();
        let mut city = City::empty(tom);
        for _ in 0..barricades {
            city.barricades |= self.one_of(streets(&city));
        }
        for _ in 0..zombies {
            city.zombies |= self.one_of(streets(&city) & !earshot(tom));
        }
        for _ in 0..detectors {
            let cell = self.one_of(streets(&city));
            city.detectors[self.below(4)] |= cell;
        }
        city
    }

    /// Moves one obstacle, half of the time into the way of the present escape.
    fn change(&mut self, mut city: City, route: &[Direction]) -> City {
        let path =
            route.iter().scan(city.tom, |at, &way| at.neighbour(way).inspect(|&next| *at = next));
        let in_the_way = path.fold(0, |set, cell| set | cell.bit()) & streets(&city);
        let choices =
            if self.below(2) == 0 && in_the_way != 0 { in_the_way } else { streets(&city) };
        let to = self.one_of(choices);
        let from = self.one_of(city.walls() | city.zombies);
        if city.barricades & from != 0 {
            city.barricades ^= from | to;
        } else if city.zombies & from != 0 {
            city.zombies ^= from | to;
        } else {
            city.detectors = city.detectors.map(|facing| facing & !from);
            city.detectors[self.below(4)] |= to;
        }
        city
    }
}

fn streets(city: &City) -> u128 {
    EVERYWHERE & !(city.walls() | city.zombies | city.tom.bit())
}
