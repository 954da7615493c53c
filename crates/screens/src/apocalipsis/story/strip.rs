//! The two drawn panels that open a chapter.

use apocalipsis::campaign::{District, Place};
use messages::{Text, text};
use players::apocalipsis::progress::Progress;

use crate::apocalipsis::action::{Action, Button};
use crate::apocalipsis::names::chapter_title;

/// The opening of a chapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    /// Whose chapter it is.
    pub district: District,
    /// The chapter's number and name.
    pub title: Text,
    /// The words under each panel.
    pub captions: [Text; 2],
    /// The way on.
    pub onward: Button,
}

impl Strip {
    /// That of a district, on the way to a city or else shown from the map.
    pub(in crate::apocalipsis) fn new(district: District, bound_for: Option<Place>) -> Self {
        let chapter = district.chapter();
        Self {
            district,
            title: chapter_title(district),
            captions: [
                text!("strip-first", chapter = chapter),
                text!("strip-second", chapter = chapter),
            ],
            onward: match bound_for {
                Some(place) => (text!("continue"), Action::Visit(place)),
                None => (text!("back"), Action::Back),
            },
        }
    }
}

/// The district whose chapter a city would open, if the player has yet to play on its main road.
pub fn opened_by(place: Place, progress: &Progress) -> Option<District> {
    let is_tried = |own: Place| progress.has_passed(own) || progress.left_in(&own.into()).is_some();
    let district = place.district().filter(|_| matches!(place, Place::Main(_)))?;
    (!district.main_road().any(is_tried)).then_some(district)
}
