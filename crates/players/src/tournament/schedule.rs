//! Who meets whom in each round, and with which colour.

/// The games of each round, as the numbers of Black and White. With an odd number of entrants each
/// rests once and has each colour equally often. With an even number the colours differ by one.
pub fn rounds(entrants: usize) -> Vec<Vec<(usize, usize)>> {
    // An odd number stand in a circle, and any other meets whichever of them would rest.
    let circle = if entrants % 2 == 1 { entrants } else { entrants - 1 };
    let game_of = |round: usize, own: usize| {
        let other = (round + circle - own) % circle;
        if other != own {
            // The distance grows by one each round, so the colours alternate.
            let distance = (other + circle - own) % circle;
            (distance % 2 == 1).then_some((own, other))
        } else if circle == entrants {
            None
        } else if round.is_multiple_of(2) {
            Some((own, circle))
        } else {
            Some((circle, own))
        }
    };
    (0..circle).map(|round| (0..circle).filter_map(|own| game_of(round, own)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn everybody_meets_everybody_once_and_plays_at_most_once_a_round() {
        for entrants in 3..=16 {
            let rounds = rounds(entrants);
            assert_eq!(rounds.len(), entrants - 1 + entrants % 2);
            let mut met = HashSet::new();
            for round in rounds {
                let busy: HashSet<_> =
                    round.iter().flat_map(|&(one, other)| [one, other]).collect();
                assert_eq!(busy.len(), entrants - entrants % 2);
                assert_eq!(round.len(), entrants / 2);
                assert!(
                    round.iter().all(|&(one, other)| met.insert((one.min(other), one.max(other))))
                );
            }
            assert_eq!(met.len(), entrants * (entrants - 1) / 2);
        }
    }

    #[test]
    fn colours_are_balanced_and_never_come_three_times_running() {
        for entrants in 3..=16 {
            for own in 0..entrants {
                let games = rounds(entrants).concat().into_iter();
                let own_games = games.filter(|&(black, white)| black == own || white == own);
                let is_black: Vec<_> = own_games.map(|(black, _)| black == own).collect();
                let blacks = is_black.iter().filter(|&&is_black| is_black).count();
                assert_eq!(blacks.abs_diff(is_black.len() - blacks), 1 - entrants % 2);
                assert!(is_black.windows(3).all(|run| run[0] != run[1] || run[1] != run[2]));
            }
        }
    }
}
