//! The page on which a city is played: the map, and its panel.

mod heading;
mod legend;
pub mod page;
