//! The campaign: thirty cities across Caracas, from the south-west to the Ávila.

use apocalipsis::City;
use messages::{Text, text};

use super::progress::{Origin, Progress};

/// A row for each city: its text, its par and its measured difficulty. `lab campaign` makes it.
const CITIES: &str = include_str!("campaign.tsv");

const DISTRICTS: [&str; 30] = [
    "Macarao",
    "Caricuao",
    "Antímano",
    "La Vega",
    "Montalbán",
    "El Paraíso",
    "Coche",
    "El Valle",
    "Los Chaguaramos",
    "Santa Mónica",
    "Bello Monte",
    "Las Mercedes",
    "Baruta",
    "El Hatillo",
    "El Cafetal",
    "Petare",
    "La Urbina",
    "Los Dos Caminos",
    "Los Palos Grandes",
    "Altamira",
    "Chacao",
    "Sabana Grande",
    "Plaza Venezuela",
    "San Agustín",
    "La Candelaria",
    "El Silencio",
    "Catia",
    "La Pastora",
    "San Bernardino",
    "El Ávila",
];

/// A city of the campaign, as its list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Its number, from 1.
    pub number: usize,
    /// Its district.
    pub district: &'static str,
    /// The stars of the best escape, or 0.
    pub stars: u32,
    /// Whether it can be played: it is the first, or the one before has been escaped.
    pub open: bool,
}

/// The city with this number, and its par.
pub(super) fn city(number: usize) -> Option<(City, u32)> {
    let mut row = CITIES.lines().nth(number.checked_sub(1)?)?.split('\t');
    Some((row.next()?.parse().ok()?, row.next()?.parse().ok()?))
}

/// Whether a text is that of one of the campaign's cities.
pub(super) fn has_city(text: &str) -> bool {
    CITIES.lines().any(|row| row.split('\t').next() == Some(text))
}

pub(super) fn district(number: usize) -> &'static str {
    DISTRICTS.get(number.wrapping_sub(1)).copied().unwrap_or_default()
}

pub(super) fn story(number: usize) -> Text {
    text!("campaign-story", number = number)
}

pub(super) fn stops(progress: &Progress) -> Vec<Stop> {
    let stop = |number: usize| Stop {
        number,
        district: district(number),
        stars: city(number).map_or(0, |(_, par)| progress.stars(&Origin::Campaign(number), par)),
        open: number == 1 || progress.has_escaped(&Origin::Campaign(number - 1)),
    };
    (1..=DISTRICTS.len()).map(stop).collect()
}
