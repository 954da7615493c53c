//! The Apocalipsis window. What it does is decided in `screens::apocalipsis`.

mod backdrop;
mod builder;
mod campaign;
mod carousel;
mod city;
mod content;
mod form;
mod form_field;
mod grid;
mod logos;
mod map;
mod menu;
mod night;
mod page;
mod pages;
mod panel;
mod reading;
mod sprites;
mod title;

pub use backdrop::cover;
pub use content::ApocalipsisContent;
