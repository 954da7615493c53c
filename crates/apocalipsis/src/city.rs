//! A city's map, and its text.

use std::fmt;
use std::str::FromStr;

use crate::grid::{TOP_ROW, cells};
use crate::{Cell, Direction};

const DETECTORS: [char; 4] = ['^', '>', 'v', '<'];

/// A city as it is dealt.
///
/// As text it is ten rows joined with `/`, of `.` street, `T` Tom, `#` barricade, `Z` zombie, and
/// `^` `>` `v` `<` for a detector and the way it faces. The story adds `F` photograph, `~` mangos,
/// `M` Metro station, `E` bewitched neighbour, `B` flare and `H` the sorcerer. Parsing also takes rows on their own lines,
/// either letter case, and quotes round the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct City {
    pub(crate) tom: Cell,
    pub(crate) barricades: u128,
    /// The bewitched are among them.
    pub(crate) zombies: u128,
    /// The detectors that face each direction.
    pub(crate) detectors: [u128; 4],
    pub(crate) photographs: u128,
    pub(crate) mangos: u128,
    pub(crate) stations: u128,
    pub(crate) bewitched: u128,
    pub(crate) flares: u128,
    pub(crate) sorcerer: u128,
}

/// Why a text is not a city. Rows are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "unstable"), non_exhaustive)]
pub enum CityError {
    /// It has this many rows instead of ten.
    #[error("a city has 10 rows, not {0}")]
    Rows(usize),
    /// This row has this many cells instead of ten.
    #[error("row {0} must have 10 cells, not {1}")]
    RowLength(usize, usize),
    /// This row has a symbol that means nothing.
    #[error("row {0} has the unknown symbol {1:?}")]
    Symbol(usize, char),
    /// It has this many Toms instead of one.
    #[error("a city has one Tom, not {0}")]
    Toms(usize),
    /// Tom is in this row instead of the last.
    #[error("Tom starts in row 9, not in row {0}")]
    TomsRow(usize),
    /// It has this many stations.
    #[error("a city has two Metro stations or none, not {0}")]
    Stations(usize),
    /// It has this many sorcerers.
    #[error("a city has one sorcerer at most, not {0}")]
    Sorcerers(usize),
    /// This symbol stands in row 0, where Tom could never use it.
    #[error("{0:?} cannot stand in row 0")]
    InTopRow(char),
}

impl City {
    /// Open streets, with Tom on a cell.
    pub(crate) fn empty(tom: Cell) -> Self {
        Self {
            tom,
            barricades: 0,
            zombies: 0,
            detectors: [0; 4],
            photographs: 0,
            mangos: 0,
            stations: 0,
            bewitched: 0,
            flares: 0,
            sorcerer: 0,
        }
    }

    /// The cells that nothing can ever enter.
    pub(crate) fn walls(&self) -> u128 {
        self.detectors.iter().fold(self.barricades, |walls, facing| walls | facing)
    }

    fn symbol(&self, cell: Cell) -> char {
        let others = [
            (self.tom.bit(), 'T'),
            (self.barricades, '#'),
            (self.bewitched, 'E'),
            (self.zombies, 'Z'),
            (self.photographs, 'F'),
            (self.mangos, '~'),
            (self.stations, 'M'),
            (self.flares, 'B'),
            (self.sorcerer, 'H'),
        ];
        let mut kinds = self.detectors.into_iter().zip(DETECTORS).chain(others);
        kinds.find(|(set, _)| set & cell.bit() != 0).map_or('.', |(_, symbol)| symbol)
    }

    /// The city, unless the story's symbols stand where they cannot.
    fn checked(self) -> Result<Self, CityError> {
        let [stations, sorcerers] =
            [self.stations, self.sorcerer].map(|set| set.count_ones() as usize);
        let things = self.photographs | self.mangos | self.stations | self.flares;
        match cells(things & TOP_ROW).next() {
            Some(cell) => Err(CityError::InTopRow(self.symbol(cell))),
            None if ![0, 2].contains(&stations) => Err(CityError::Stations(stations)),
            None if sorcerers > 1 => Err(CityError::Sorcerers(sorcerers)),
            None => Ok(self),
        }
    }
}

impl FromStr for City {
    type Err = CityError;

    fn from_str(text: &str) -> Result<Self, CityError> {
        let is_wrapping = |c: char| c.is_whitespace() || "\"'`“”«»\u{FEFF}".contains(c);
        // Chat programs turn three dots into one character.
        let text = text.trim_matches(is_wrapping).replace('…', "...");
        let rows =
            text.split(['/', '\n', '\r']).map(|row| row.split_whitespace().collect::<String>());
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        let side = usize::from(Cell::SIDE);
        if rows.len() != side {
            return Err(CityError::Rows(rows.len()));
        }
        if let Some((row, length)) = rows
            .iter()
            .map(|row| row.chars().count())
            .enumerate()
            .find(|&(_, length)| length != side)
        {
            return Err(CityError::RowLength(row, length));
        }
        let mut city = Self::empty(Cell(0));
        let mut toms = 0;
        for (cell, symbol) in Cell::all().zip(rows.iter().flat_map(|row| row.chars())) {
            match symbol.to_ascii_lowercase() {
                '.' => {}
                't' => {
                    city.tom = cell;
                    toms += 1;
                }
                '#' => city.barricades |= cell.bit(),
                'z' => city.zombies |= cell.bit(),
                'f' => city.photographs |= cell.bit(),
                '~' => city.mangos |= cell.bit(),
                'm' => city.stations |= cell.bit(),
                'e' => {
                    city.zombies |= cell.bit();
                    city.bewitched |= cell.bit();
                }
                'b' => city.flares |= cell.bit(),
                'h' => city.sorcerer |= cell.bit(),
                other => {
                    let facing =
                        Direction::ALL.into_iter().find(|&way| DETECTORS[way as usize] == other);
                    let facing = facing.ok_or(CityError::Symbol(cell.row().into(), symbol))?;
                    city.detectors[facing as usize] |= cell.bit();
                }
            }
        }
        match (toms, city.tom.row()) {
            (1, row) if row == Cell::SIDE - 1 => city.checked(),
            (1, row) => Err(CityError::TomsRow(row.into())),
            _ => Err(CityError::Toms(toms)),
        }
    }
}

impl fmt::Display for City {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| {
            let slash = if cell.column() == 0 && cell.row() > 0 { "/" } else { "" };
            write!(f, "{slash}{}", self.symbol(cell))
        })
    }
}
