//! The pages of the story that lie between its cities, and their pictures.

pub mod front_page;
pub mod map;
mod panels;
mod photographs;
pub mod strip;
