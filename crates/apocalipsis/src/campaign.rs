//! The campaign, thirty cities across Caracas from the south-west to the Ávila, and the stars that
//! an escape earns.

use crate::city::City;

/// A row for each city: its text, its par and its measured difficulty. `lab campaign` makes it.
const ROWS: &str = include_str!("campaign.tsv");

/// How many cities there are.
pub const LENGTH: usize = 30;

/// The most stars that a city gives.
pub const MOST_STARS: u32 = 3;

/// The most stars that the whole campaign gives.
pub const ALL_STARS: u32 = LENGTH as u32 * MOST_STARS;

/// What any escape earns in a city whose way out the solver has shown.
pub const HELPED_STARS: u32 = 1;

const NAMES: [&str; LENGTH] = [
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

/// A city of the campaign.
#[derive(Clone, Copy, Debug)]
pub struct District {
    /// Its name.
    pub name: &'static str,
    /// Its map.
    pub city: City,
    /// The length of its shortest escape.
    pub par: u32,
}

/// The district with this number, from 1.
pub fn district(number: usize) -> Option<District> {
    let place = number.checked_sub(1)?;
    let mut row = ROWS.lines().nth(place)?.split('\t');
    let city = row.next()?.parse().ok()?;
    let par = row.next()?.parse().ok()?;
    Some(District { name: NAMES.get(place)?, city, par })
}

/// Whether a text is that of one of the campaign's cities.
pub fn has_city(text: &str) -> bool {
    ROWS.lines().any(|row| row.split('\t').next() == Some(text))
}

/// Three stars for the par, two for up to four steps more, and one for any escape.
pub fn stars(steps: u32, par: u32) -> u32 {
    match steps.saturating_sub(par) {
        0 => MOST_STARS,
        1..=4 => 2,
        _ => 1,
    }
}
