//! The ending: Tom's front page, with the photographs that the player took.

use apocalipsis::campaign::{ALL_STARS, Place};
use apocalipsis::{Feature, Game};
use messages::{Text, text};
use players::apocalipsis::progress::Progress;

use crate::apocalipsis::city::narration::bewitched;

/// What Tom brought out of one city.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photograph {
    /// The number of that city on the main road.
    pub city: usize,
    /// What it shows.
    pub caption: Text,
}

/// The newspaper of the morning after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrontPage {
    /// What the player has done, in figures.
    pub figures: Text,
    /// One from each escaped city that had any to take, the latest first.
    pub photographs: Vec<Photograph>,
}

impl FrontPage {
    /// That of a player.
    pub(in crate::apocalipsis) fn new(progress: &Progress) -> Self {
        let mut photographs = Vec::new();
        let mut taken = 0;
        let mut freed = 0;
        for (city, place) in (1..).zip(Place::main_road()) {
            let Some(map) = place.city().filter(|_| progress.has_passed(place)) else { continue };
            let game = Game::new(&map);
            let count = game.cells_with(Feature::Photograph).count();
            taken += count;
            freed += bewitched(&game);
            if count > 0 {
                photographs
                    .push(Photograph { city, caption: text!("photo-caption", number = city) });
            }
        }
        photographs.reverse();
        let stars = progress.campaign_stars();
        let figures =
            text!("front-figures", taken = taken, freed = freed, stars = stars, most = ALL_STARS);
        Self { figures, photographs }
    }
}
