//! A city as a hundred symbols, which may be changed freely.

use apocalipsis::routes::{self, Limits};
use apocalipsis::{Cell, City, Direction};

/// The symbol of an empty cell.
pub const STREET: char = '.';

/// A shortest escape.
pub type Route = Vec<Direction>;

/// The symbols of a city, in reading order.
#[derive(Clone)]
pub struct Plan(pub Vec<char>);

impl Plan {
    /// That of a city.
    pub fn of(city: &City) -> Self {
        Self(city.to_string().chars().filter(|&symbol| symbol != '/').collect())
    }

    /// The city, if the symbols make one.
    pub fn city(&self) -> Option<City> {
        let rows = self.0.chunks(Cell::SIDE.into()).map(String::from_iter);
        rows.collect::<Vec<_>>().join("/").parse().ok()
    }

    /// The places that hold any of some symbols.
    pub fn places_of(&self, symbols: &str) -> Vec<usize> {
        (0..self.0.len()).filter(|&place| symbols.contains(self.0[place])).collect()
    }

    /// The same with street on some places.
    pub fn without(&self, places: &[usize]) -> Self {
        let mut plan = self.clone();
        for &place in places {
            plan.0[place] = STREET;
        }
        plan
    }

    /// Up to `most` of its shortest escapes, unless the solver cannot tell.
    pub fn routes(&self, limits: Limits, most: usize) -> Option<Vec<Route>> {
        routes::shortest(&self.city()?, limits, most)
    }
}
