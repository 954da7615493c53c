//! The map of Caracas, and the cities of one district beside it.

use apocalipsis::campaign::{District, MOST_STARS, Place};
use messages::{Text, text};
use players::apocalipsis::progress::Progress;

use crate::apocalipsis::action::{Action, Button};
use crate::apocalipsis::names::city_name;

/// A city of the story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Which it is.
    pub place: Place,
    /// Its name.
    pub name: Text,
    /// The stars of the best escape, or 0.
    pub stars: u32,
    /// Whether it can be played.
    pub open: bool,
}

/// The map, with one district chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapPage {
    /// The chosen district.
    pub district: District,
    /// Its chapter and its stars.
    pub summary: Text,
    /// The districts that the main road has come to.
    pub reached: Vec<District>,
    /// The chosen one's cities on the main road.
    pub main_road: Vec<Stop>,
    /// Its side streets.
    pub side_streets: Vec<Stop>,
    /// The one of them to offer first.
    pub suggested: Option<Place>,
    /// Its panels, the ending once it has been earned, and the way back.
    pub buttons: Vec<Button>,
}

impl MapPage {
    /// The map as a player has it.
    pub(in crate::apocalipsis) fn new(district: District, progress: &Progress) -> Self {
        let stop = |place: Place| Stop {
            place,
            name: city_name(&place.into()),
            stars: progress.stars(place),
            open: progress.is_open(place),
        };
        let stars: u32 = district.places().map(|place| progress.stars(place)).sum();
        let most = MOST_STARS as usize * district.places().count();
        let open: Vec<_> = district.places().filter(|&place| progress.is_open(place)).collect();
        let next = progress.next_place().filter(|next| open.contains(next));
        let untried = open.iter().copied().find(|&place| !progress.has_passed(place));
        let buttons = [
            Some((text!("back"), Action::Back)),
            progress.has_reached(district).then(|| (text!("map-strip"), Action::Strip(district))),
            progress.has_passed(Place::LAST).then(|| (text!("front-page"), Action::FrontPage)),
        ];
        Self {
            district,
            summary: text!("map-summary", chapter = district.chapter(), stars = stars, most = most),
            reached: District::ALL.into_iter().filter(|&own| progress.has_reached(own)).collect(),
            main_road: district.main_road().map(stop).collect(),
            side_streets: district.side_streets().map(stop).collect(),
            suggested: next.or(untried).or(open.first().copied()),
            buttons: buttons.into_iter().flatten().collect(),
        }
    }

    /// The district's cities, those of the main road first.
    pub fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.main_road.iter().chain(&self.side_streets)
    }
}
