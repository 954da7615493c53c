//! The story round its cities: the map, the panels between chapters, and the ending.

pub mod front_page;
pub mod map;
pub mod strip;
