//! What each game's card says of the player.

use apocalipsis::campaign;
use messages::{Text, text};
use players::summary::Summary;
use snake::garden;

use crate::apocalipsis::city_name;

/// A card's words about the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    /// What they have done, in a few short phrases.
    pub progress: Vec<Text>,
    /// What they can go on with.
    pub unfinished: Option<Text>,
}

/// The three cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its game's")]
pub struct Cards {
    pub damas: Card,
    pub apocalipsis: Card,
    pub snake: Card,
}

impl Cards {
    /// Those of a player. What has not been begun is not mentioned.
    pub(super) fn of(summary: &Summary) -> Self {
        let &Summary { finished_games, unfinished_games, puzzles, lessons, stars, .. } = summary;
        let games = [
            (finished_games > 0).then(|| text!("card-games", count = finished_games)),
            summary.rating.map(|points| text!("card-rating", points = points)),
            (puzzles > 0).then(|| text!("card-puzzles", count = puzzles)),
            (puzzles == 0 && lessons > 0).then(|| text!("card-lessons", count = lessons)),
        ];
        let stars =
            (stars > 0).then(|| text!("card-stars", count = stars, most = campaign::ALL_STARS));
        let &Summary { best_snake_score, garden_stars, .. } = summary;
        let snake = [
            (best_snake_score > 0).then(|| text!("card-best", score = best_snake_score)),
            (garden_stars > 0)
                .then(|| text!("card-stars", count = garden_stars, most = garden::ALL_STARS)),
        ];
        Self {
            damas: Card {
                progress: games.into_iter().flatten().collect(),
                unfinished: (unfinished_games > 0)
                    .then(|| text!("card-unfinished", count = unfinished_games)),
            },
            apocalipsis: Card {
                progress: Vec::from_iter(stars),
                unfinished: summary
                    .unfinished_city
                    .as_ref()
                    .map(|origin| text!("card-city", city = city_name(origin))),
            },
            snake: Card { progress: snake.into_iter().flatten().collect(), unfinished: None },
        }
    }
}
