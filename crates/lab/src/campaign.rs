//! Makes the campaign of Apocalipsis: four lessons, then dealt cities in an even climb.

use apocalipsis::{City, Game, Solution, Tier, deal, solve};

use crate::difficulty::difficulty;

/// Barricades, the trail, a zombie and a detector, one at a time.
const LESSONS: [&str; 4] = [
    "........../........../..#####.../........../######..##/........../........../...###..../........../....T.....",
    "........../#.########/........../.######.#./.#....#.#./.#.##.#.#./.#.##...#./.####.###./........../.....T....",
    "........../........../........../.......Z../........../........../........../........../........../....T.....",
    "........../........../........../###....###/>........./###....###/........../........../........../....T.....",
];

const CITIES: usize = 30;

/// How many cities of each tier are dealt to choose from.
const POOL: u64 = 150;

/// The difficulty of the first dealt city and of the last.
const CLIMB: (usize, usize) = (10, 100);

/// A row for each city: its text, its par and its difficulty.
pub fn table() -> String {
    let dealt = Tier::ALL.iter().flat_map(|&tier| (0..POOL).map(move |seed| deal(tier, seed)));
    let mut pool: Vec<_> =
        dealt.map(|(city, route)| (city, route.len(), difficulty(&city))).collect();
    let mut cities: Vec<City> = LESSONS.iter().filter_map(|lesson| lesson.parse().ok()).collect();
    let last = CITIES - LESSONS.len() - 1;
    for place in 0..=last {
        let wanted = (CLIMB.0 + (CLIMB.1 - CLIMB.0) * place / last) as u32;
        // Of cities equally hard, the one whose length suits its place.
        let wanted_par = 11 + 18 * place * place / (last * last);
        let misfit = |index: &usize| {
            (pool[*index].2.abs_diff(wanted) / 2, pool[*index].1.abs_diff(wanted_par))
        };
        cities.extend((0..pool.len()).min_by_key(misfit).map(|index| pool.swap_remove(index).0));
    }
    cities.iter().map(row).collect()
}

fn row(city: &City) -> String {
    let par = match solve(&Game::new(city)) {
        Solution::Escape(route) => route.len().to_string(),
        unsolved => format!("{unsolved:?}"),
    };
    format!("{city}\t{par}\t{}\n", difficulty(city))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHIPPED: &str = include_str!("../../apocalipsis/src/campaign.tsv");

    #[test]
    fn the_shipped_campaign_has_true_pars_and_climbs_smoothly() {
        let cities: Vec<City> = SHIPPED.lines().map(|line| line[..109].parse().unwrap()).collect();
        assert_eq!(cities.iter().map(row).collect::<String>(), SHIPPED);
        assert_eq!(cities.len(), CITIES);
        let column = |index| {
            SHIPPED
                .lines()
                .map(move |line| line.split('\t').nth(index).unwrap().parse::<u32>().unwrap())
        };
        assert!(column(1).all(|par| par >= 9));
        let climb: Vec<_> = column(2).skip(LESSONS.len()).collect();
        assert!(
            climb.windows(2).all(|pair| (pair[0]..=pair[0] + 7).contains(&pair[1])),
            "{climb:?}"
        );
    }
}
