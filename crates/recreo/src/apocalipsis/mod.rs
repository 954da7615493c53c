//! The Apocalipsis window. What it does is decided in `screens::apocalipsis`.

mod backdrop;
mod banner;
mod builder;
mod buttons;
mod carousel;
mod city;
mod content;
mod editor;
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
mod staged;
mod story;
mod title;
mod vignette;

pub use backdrop::cover;
pub use content::ApocalipsisContent;
