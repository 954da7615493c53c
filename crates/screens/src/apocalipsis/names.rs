//! What tiers, districts and cities are called.

use apocalipsis::campaign::{self, District};
use messages::{Text, text};
use players::apocalipsis::origin::Origin;

/// What a tier is called, given its name in files.
pub fn tier_name(tier: &str) -> Text {
    text!("tier-name", tier = tier)
}

/// What a district is called.
pub fn district_name(district: District) -> Text {
    text!("district-name", chapter = district.chapter())
}

/// The number and the name of a district's chapter.
pub fn chapter_title(district: District) -> Text {
    text!("strip-title", chapter = district.chapter(), district = district_name(district))
}

/// What the city of an origin is called.
pub fn city_name(origin: &Origin) -> Text {
    match *origin {
        Origin::Dealt(ref tier) => tier_name(tier),
        Origin::Story(number) => text!("road-name", number = number),
        Origin::Campaign(number) => {
            Text::verbatim(campaign::side_street_name(number).unwrap_or_default())
        }
        Origin::Daily(_) => text!("mode-daily"),
        Origin::Pasted => text!("city-shared"),
    }
}
