//! What tiers and cities are called.

use apocalipsis::campaign;
use messages::{Text, text};
use players::apocalipsis::origin::Origin;

/// What a tier is called, given its name in files.
pub fn tier_name(tier: &str) -> Text {
    text!("tier-name", tier = tier)
}

/// What the city of an origin is called.
pub fn city_name(origin: &Origin) -> Text {
    match origin {
        Origin::Dealt(tier) => tier_name(tier),
        Origin::Campaign(number) => {
            Text::verbatim(campaign::district(*number).map_or("", |district| district.name))
        }
        Origin::Daily(_) => text!("mode-daily"),
        Origin::Pasted => text!("city-shared"),
    }
}
