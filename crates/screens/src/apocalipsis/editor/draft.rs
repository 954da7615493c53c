//! A city being drawn. It is a valid one after every change, so it can always be played and kept.

use apocalipsis::{Cell, City, CityError};
use messages::{Text, text};
use phrases::ToText;

use super::tool::Tool;

const STREET: char = '.';

/// The symbols of a city.
#[derive(Clone)]
pub struct Draft {
    /// In reading order.
    symbols: Vec<char>,
    /// The station placed last, which stays when the other moves.
    fixed_station: Option<Cell>,
}

impl Draft {
    /// That of a city.
    pub fn of(city: &City) -> Self {
        let symbols = city.to_string().chars().filter(|&symbol| symbol != '/').collect();
        Self { symbols, fixed_station: None }
    }

    /// Open streets, with Tom in the middle of the last row.
    pub fn blank() -> Self {
        let is_toms = |cell| Some(cell) == Cell::new(Cell::SIDE - 1, Cell::SIDE / 2 - 1);
        let symbols = Cell::all().map(|cell| if is_toms(cell) { 'T' } else { STREET }).collect();
        Self { symbols, fixed_station: None }
    }

    /// Whether it holds nothing but Tom.
    pub fn is_blank(&self) -> bool {
        self.symbols.iter().all(|symbol| [STREET, 'T'].contains(symbol))
    }

    /// The city, or why there can be no such one.
    pub fn city(&self) -> Result<City, Text> {
        let rows: Vec<_> = self.symbols.chunks(Cell::SIDE.into()).map(String::from_iter).collect();
        rows.join("/").parse().map_err(|error| match error {
            CityError::TomsRow(_) => text!("usage-tom"),
            CityError::Toms(_) => text!("editor-on-tom"),
            CityError::InTopRow(_) => text!("editor-top-row"),
            other => other.to_text(),
        })
    }

    /// What stands on a cell.
    pub fn at(&self, cell: Cell) -> char {
        self.symbols[index(cell)]
    }

    /// What a click with a tool puts on a cell: its symbol, or the next if it is there already.
    pub fn symbol_for(&self, tool: Tool, cell: Cell) -> char {
        let symbols = tool.symbols();
        let rest = match symbols.split_once(self.at(cell)) {
            Some((_, later)) if tool != Tool::Tom => later,
            _ => symbols,
        };
        rest.chars().next().unwrap_or(STREET)
    }

    /// The same with a symbol on a cell. Tom and the sorcerer move there, and stations come and go
    /// in pairs.
    pub fn with(&self, cell: Cell, symbol: char) -> Self {
        let mut next = self.clone();
        if self.at(cell) == 'M' {
            next.remove('M');
        }
        if ['T', 'H'].contains(&symbol) {
            next.remove(symbol);
        }
        next.symbols[index(cell)] = symbol;
        if symbol == 'M' {
            let stations = || Cell::all().filter(|&own| self.at(own) == 'M');
            let kept = stations().find(|&own| Some(own) == self.fixed_station);
            let twin = kept.or(stations().next()).or_else(|| next.street_across_from(cell));
            next.remove('M');
            for station in twin.into_iter().chain([cell]) {
                next.symbols[index(station)] = 'M';
            }
            next.fixed_station = Some(cell);
        }
        next
    }

    fn remove(&mut self, symbol: char) {
        self.symbols.iter_mut().filter(|own| **own == symbol).for_each(|own| *own = STREET);
    }

    fn street_across_from(&self, cell: Cell) -> Option<Cell> {
        let across = Cell::new(Cell::SIDE - 1 - cell.row(), Cell::SIDE - 1 - cell.column())?;
        let streets = Cell::all().filter(|&own| own.row() > 0 && self.at(own) == STREET);
        streets.min_by_key(|own| own.distance(across))
    }
}

fn index(cell: Cell) -> usize {
    usize::from(cell.row() * Cell::SIDE + cell.column())
}
