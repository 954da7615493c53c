//! Ratings in Damas, by Glicko-2, on a scale that is Recreo's own.
//!
//! Each rated game keeps the rating that the opponent had then. A player's rating so follows from
//! their own history alone, and stays true when games are deleted, merged or imported.

use draughts_engine::Level;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::seating::Score;
use crate::db::{Db, Named, Result};
use crate::name::Name;
use crate::roster;

/// The rating of the easiest level, which fixes the scale.
const EASIEST: f64 = 600.0;

/// The games that each harder level won, drew and lost against the one below, in `make levels`.
const MATCHES: [(u32, u32, u32); 7] = [
    (215, 44, 53),
    (214, 80, 18),
    (233, 60, 19),
    (219, 85, 8),
    (204, 97, 11),
    (196, 113, 3),
    (78, 42, 0),
];

/// How uncertain a level's rating is taken to be, since people may fare otherwise than programs.
const LEVEL_DEVIATION: f64 = 60.0;

/// Where a new player starts.
const NEWCOMER: Strength = Strength { rating: 800.0, deviation: 250.0 };

/// No rating is shown lower than this.
const LOWEST: f64 = 100.0;

/// A rating follows from this many of the latest rated games. Older ones no longer weigh.
pub const GAMES_WEIGHED: u32 = 1_000;

/// A rating and how uncertain it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Strength {
    pub rating: f64,
    pub deviation: f64,
}

impl Strength {
    /// That of a level.
    pub fn of_level(level: Level) -> Self {
        let gain = |&(won, drawn, lost): &(u32, u32, u32)| {
            400.0 * (f64::from(2 * won + drawn) / f64::from(2 * lost + drawn)).log10()
        };
        let gains: f64 = MATCHES.iter().take(usize::from(level.number()) - 1).map(gain).sum();
        Self { rating: EASIEST + gains, deviation: LEVEL_DEVIATION }
    }

    /// Whether games can have led to it.
    pub fn is_possible(self) -> bool {
        (LOWEST..=10_000.0).contains(&self.rating) && (0.0..=1_000.0).contains(&self.deviation)
    }

    fn for_glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.rating, deviation: self.deviation, ..Glicko2Rating::new() }
    }
}

/// The rating of a level.
pub fn of_level(level: Level) -> u32 {
    Strength::of_level(level).rating.round() as u32
}

/// How a player's rating has gone.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// The rating before the first game that weighs, and after each. With no games it is empty.
    pub graph: Vec<u32>,
    pub(crate) strength: Strength,
}

impl Default for Rating {
    fn default() -> Self {
        Self { graph: Vec::new(), strength: NEWCOMER }
    }
}

impl Rating {
    /// The rating now, once there has been a rated game.
    pub fn points(&self) -> Option<u32> {
        self.graph.last().copied()
    }

    /// Whether there have been too few games to trust it.
    pub fn is_provisional(&self) -> bool {
        self.strength.deviation > 110.0
    }

    fn after(games: impl Iterator<Item = (Strength, Score)>) -> Self {
        let mut own = NEWCOMER.for_glicko();
        let mut graph = Vec::new();
        for (opponent, score) in games {
            if graph.is_empty() {
                graph.push(own.rating as u32);
            }
            let outcome = match score {
                Score::Won => Outcomes::WIN,
                Score::Drawn => Outcomes::DRAW,
                Score::Lost => Outcomes::LOSS,
            };
            (own, _) = glicko2(&own, &opponent.for_glicko(), &outcome, &Glicko2Config::new());
            own.rating = own.rating.max(LOWEST);
            graph.push(own.rating.round() as u32);
        }
        Self { graph, strength: Strength { rating: own.rating, deviation: own.deviation } }
    }
}

/// A player's rating.
pub fn of(db: &Db<'_>, player: &Name) -> Result<Rating> {
    let games = db.rows(
        "SELECT rating, deviation, score FROM seats
         WHERE player = ? AND rating NOT NULL AND deviation NOT NULL AND score NOT NULL
         ORDER BY ended_at DESC, game DESC LIMIT ?",
        (roster::find(db, player)?, GAMES_WEIGHED),
        |row| {
            let opponent = Strength { rating: row.get(0)?, deviation: row.get(1)? };
            Ok((opponent, row.get::<_, Named<Score>>(2)?.0))
        },
    )?;
    Ok(Rating::after(games.into_iter().rev()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_levels_stand_as_far_apart_as_their_matches_say() {
        let ratings: Vec<_> = Level::all().map(of_level).collect();
        assert_eq!(ratings, [600, 800, 1056, 1348, 1634, 1885, 2136, 2406]);
    }

    #[test]
    fn an_even_score_against_a_level_leads_to_its_rating() {
        for level in Level::all() {
            let scores = [Score::Won, Score::Lost].into_iter().cycle().take(400);
            let rating = Rating::after(scores.map(|score| (Strength::of_level(level), score)));
            assert!(rating.points().unwrap().abs_diff(of_level(level)) < 20, "{level:?}");
            assert!(!rating.is_provisional());
        }
    }

    #[test]
    fn endless_losses_stop_at_the_lowest_rating() {
        let opponent = Strength { rating: LOWEST, deviation: 60.0 };
        let rating = Rating::after(std::iter::repeat_n((opponent, Score::Lost), 1_000));
        assert_eq!(rating.points(), Some(100));
    }
}
