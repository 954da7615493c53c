//! Malformed cities and refused steps, in words.

use apocalipsis::{CityError, Refusal};

use crate::{Text, text};

impl From<CityError> for Text {
    /// People count rows from 1.
    fn from(error: CityError) -> Self {
        let cause = match error {
            CityError::Rows(count) => text!("city-rows", count = count),
            CityError::RowLength(row, count) => {
                text!("city-row-length", row = row + 1, count = count)
            }
            CityError::Symbol(row, symbol) => {
                text!("city-symbol", row = row + 1, symbol = symbol.escape_debug().to_string())
            }
            CityError::Toms(count) => text!("city-toms", count = count),
            CityError::TomsRow(row) => text!("city-toms-row", row = row + 1),
            other => Self::verbatim(other.to_string()),
        };
        text!("city-invalid", cause = cause)
    }
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Edge => text!("step-edge"),
            Refusal::Barricade => text!("step-barricade"),
            Refusal::Detector => text!("step-detector"),
            Refusal::Trail => text!("step-trail"),
            Refusal::GameOver => text!("refusal-game-over"),
            other => Self::verbatim(other.to_string()),
        }
    }
}
