//! The story: seven districts of Caracas, the cities in each, and the stars that an escape earns.

use std::ops::RangeInclusive;

use crate::city::City;

/// A row for each city of the main road: its text, its par and its idea. `lab city` finds them.
const MAIN_ROWS: &str = include_str!("story.tsv");

/// A row for each side street: its text, its par and its measured difficulty. `lab campaign` makes
/// them.
const SIDE_ROWS: &str = include_str!("campaign.tsv");

/// How many cities the main road has in each district.
const CHAPTER: usize = 6;

/// How many it has in all.
pub const MAIN_ROAD: usize = CHAPTER * District::ALL.len();

/// How many side streets there are.
pub const SIDE_STREETS: usize = 30;

/// The most stars that a city gives.
pub const MOST_STARS: u32 = 3;

/// The most stars that the whole story gives.
pub const ALL_STARS: u32 = (MAIN_ROAD + SIDE_STREETS) as u32 * MOST_STARS;

/// The most that an escape in the story earns after an undo or a hint.
pub const AIDED_STARS: u32 = 2;

/// What an escape outside the story earns in a city whose way out the solver has shown.
pub const HELPED_STARS: u32 = 1;

const SIDE_NAMES: [&str; SIDE_STREETS] = [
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

/// Where a chapter takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum District {
    /// The old centre, with barricades, zombies and detectors.
    Centre,
    /// Altamira, with the photographs.
    Altamira,
    /// The market, with the mangos.
    Market,
    /// The Metro.
    Metro,
    /// Petare, with the bewitched neighbours.
    Petare,
    /// The cable car, with the flares.
    CableCar,
    /// The Ávila, with the sorcerer.
    Avila,
}

impl District {
    /// All of them, in the story's order.
    pub const ALL: [Self; 7] = [
        Self::Centre,
        Self::Altamira,
        Self::Market,
        Self::Metro,
        Self::Petare,
        Self::CableCar,
        Self::Avila,
    ];

    /// The number of its chapter, from 1.
    pub const fn chapter(self) -> usize {
        self as usize + 1
    }

    /// Its cities on the main road.
    pub fn main_road(self) -> impl Iterator<Item = Place> {
        (1..=CHAPTER).map(move |own| Place::Main(self as usize * CHAPTER + own))
    }

    /// Its side streets.
    pub fn side_streets(self) -> impl Iterator<Item = Place> {
        const NUMBERS: [RangeInclusive<usize>; 7] =
            [1..=6, 7..=10, 11..=14, 15..=18, 19..=22, 23..=26, 27..=SIDE_STREETS];
        NUMBERS[self as usize].clone().map(Place::Side)
    }

    /// Its cities, those of the main road first.
    pub fn places(self) -> impl Iterator<Item = Place> {
        self.main_road().chain(self.side_streets())
    }
}

/// A city of the story, by its number from 1. Results are stored under it, so a released city
/// must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// On the main road.
    Main(usize),
    /// A side street.
    Side(usize),
}

impl Place {
    /// Where the story ends.
    pub const LAST: Self = Self::Main(MAIN_ROAD);

    /// Every one, chapter by chapter.
    pub fn all() -> impl Iterator<Item = Self> {
        District::ALL.into_iter().flat_map(District::places)
    }

    /// The main road, in order.
    pub fn main_road() -> impl Iterator<Item = Self> {
        (1..=MAIN_ROAD).map(Self::Main)
    }

    /// Its name in files and commands, such as `story-3` or, for a side street, `campaign-3`.
    pub fn id(self) -> String {
        match self {
            Self::Main(number) => format!("story-{number}"),
            Self::Side(number) => format!("campaign-{number}"),
        }
    }

    /// Its district, if there is such a place.
    pub fn district(self) -> Option<District> {
        District::ALL.into_iter().find(|district| district.places().any(|own| own == self))
    }

    /// Its map.
    pub fn city(self) -> Option<City> {
        self.field(0)?.parse().ok()
    }

    /// The length of its shortest escape.
    pub fn par(self) -> Option<u32> {
        self.field(1)?.parse().ok()
    }

    fn field(self, column: usize) -> Option<&'static str> {
        let (rows, number) = match self {
            Self::Main(number) => (MAIN_ROWS, number),
            Self::Side(number) => (SIDE_ROWS, number),
        };
        rows.lines().nth(number.checked_sub(1)?)?.split('\t').nth(column)
    }
}

/// The name of the side street with this number.
pub fn side_street_name(number: usize) -> Option<&'static str> {
    SIDE_NAMES.get(number.checked_sub(1)?).copied()
}

/// Whether a text is that of one of the story's cities.
pub fn has_city(text: &str) -> bool {
    MAIN_ROWS.lines().chain(SIDE_ROWS.lines()).any(|row| row.split('\t').next() == Some(text))
}

/// Three stars for the par, two for up to four steps more, and one for any escape.
pub fn stars(steps: u32, par: u32) -> u32 {
    match steps.saturating_sub(par) {
        0 => MOST_STARS,
        1..=4 => 2,
        _ => 1,
    }
}
