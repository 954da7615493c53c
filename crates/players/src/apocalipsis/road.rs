//! Which cities of the story a player may enter.

use apocalipsis::campaign::{District, Place};

use super::progress::Progress;

/// So many cities of the main road are open and not yet escaped, so that a hard one bars nobody.
const OPEN_AT_ONCE: usize = 2;

impl Progress {
    /// The cities of the main road that are open and still to be escaped, in order.
    pub fn road_ahead(&self) -> Vec<Place> {
        Place::main_road().filter(|&place| !self.has_passed(place)).take(OPEN_AT_ONCE).collect()
    }

    /// Whether the main road has come as far as a district.
    pub fn has_reached(&self, district: District) -> bool {
        district.main_road().any(|place| self.is_open(place))
    }

    /// Whether a city may be entered. A side street opens with its district, or once the one before
    /// it is escaped.
    pub fn is_open(&self, place: Place) -> bool {
        self.has_passed(place)
            || match place {
                Place::Main(_) => self.road_ahead().contains(&place),
                Place::Side(number) => {
                    self.has_passed(Place::Side(number.saturating_sub(1)))
                        || place.district().is_some_and(|district| self.has_reached(district))
                }
            }
    }

    /// The city to play next: the furthest that the main road leads on to, or else a side street.
    pub fn next_place(&self) -> Option<Place> {
        let furthest = Place::main_road().filter(|&place| self.has_passed(place)).last();
        let onward = self.place_after(furthest.unwrap_or(Place::Main(0)));
        onward.or_else(|| Place::all().find(|&place| !self.has_passed(place)))
    }

    /// Where to go on to from a city: the next on its road if that is open, or else another that is
    /// still to be escaped.
    pub fn place_after(&self, place: Place) -> Option<Place> {
        let next = match place {
            Place::Main(number) => Place::Main(number + 1),
            Place::Side(number) => Place::Side(number + 1),
        };
        let other = || self.road_ahead().into_iter().find(|&other| other != place);
        Some(next).filter(|&next| next.district().is_some() && self.is_open(next)).or_else(other)
    }

    /// Whether a city of the story has been escaped.
    pub fn has_passed(&self, place: Place) -> bool {
        self.has_escaped(&place.into())
    }
}
