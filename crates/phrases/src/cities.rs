//! Malformed cities and refused steps, in words.

use apocalipsis::{CityError, Refusal};
use messages::{Text, text};

use crate::to_text::ToText;

impl ToText for CityError {
    /// People count rows from 1.
    fn to_text(&self) -> Text {
        let cause = match *self {
            Self::Rows(count) => text!("city-rows", count = count),
            Self::RowLength(row, count) => {
                text!("city-row-length", row = row + 1, count = count)
            }
            Self::Symbol(row, symbol) => {
                text!("city-symbol", row = row + 1, symbol = symbol.escape_debug().to_string())
            }
            Self::Toms(count) => text!("city-toms", count = count),
            Self::TomsRow(row) => text!("city-toms-row", row = row + 1),
            Self::Stations(count) => text!("city-stations", count = count),
            Self::Sorcerers(count) => text!("city-sorcerers", count = count),
            Self::InTopRow(symbol) => text!("city-top-row", symbol = symbol.to_string()),
        };
        text!("city-invalid", cause = cause)
    }
}

impl ToText for Refusal {
    fn to_text(&self) -> Text {
        match *self {
            Self::Edge => text!("step-edge"),
            Self::Barricade => text!("step-barricade"),
            Self::Detector => text!("step-detector"),
            Self::Trail => text!("step-trail"),
            Self::Neighbour => text!("step-neighbour"),
            Self::Sorcerer => text!("step-sorcerer"),
            Self::SorcerersTrail => text!("step-sorcerers-trail"),
            Self::PhotographsLeft => text!("step-photographs"),
            Self::NeighboursLeft => text!("step-neighbours"),
            Self::GameOver => text!("refusal-game-over"),
        }
    }
}
