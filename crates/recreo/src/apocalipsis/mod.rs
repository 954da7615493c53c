//! The Apocalipsis window. What it does is decided in `screens::apocalipsis`.

mod backdrop;
mod campaign;
mod carousel;
mod city;
mod content;
mod form;
mod map;
mod menu;
mod page;
mod reading;
mod sprites;

pub use backdrop::cover;
pub use content::ApocalipsisContent;
