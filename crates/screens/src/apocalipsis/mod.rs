//! Apocalipsis.
//!
//! [`Apocalipsis`] is the screen. It goes from one `stage` to another, and each is shown as a
//! [`Page`]. Play is in `city`, what lies between cities in `story`, and their making in `editor`.

mod action;
mod city;
mod command;
mod context;
mod edition;
mod editor;
mod event;
mod fields;
mod holdings;
pub mod instructions;
mod menu;
mod names;
mod owner;
mod page;
mod screen;
mod stage;
mod story;

pub use action::{Action, Button};
pub use city::page::CityPage;
pub use city::scene::{Beam, Scene};
pub use command::Command;
pub use context::Notice;
pub use edition::{COMPANY, SERIALS, VERSION};
pub use editor::page::EditorPage;
pub use editor::tool::Tool;
pub use event::{Effect, Event, Motion};
pub use fields::Field;
pub use menu::{Icon, Menu, MenuItem};
pub use names::{chapter_title, city_name, district_name, tier_name};
pub use page::{Form, Page};
pub use screen::{Apocalipsis, Opening};
pub use story::front_page::{FrontPage, Photograph};
pub use story::map::{MapPage, Stop};
pub use story::strip::Strip;
