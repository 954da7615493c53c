//! Apocalipsis.
//!
//! [`Apocalipsis`] is the screen. It goes from one `stage` to another, and each is shown as a
//! [`Page`]. Play is in `city`.

mod action;
mod city;
mod command;
mod context;
mod edition;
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
mod stops;

pub use action::{Action, Button};
pub use city::page::CityPage;
pub use city::scene::{Beam, Scene};
pub use command::Command;
pub use context::Notice;
pub use edition::{COMPANY, SERIALS, VERSION};
pub use event::{Effect, Event, Motion};
pub use fields::Field;
pub use menu::{Icon, Menu, MenuItem};
pub use names::{city_name, tier_name};
pub use page::Page;
pub use screen::{Apocalipsis, Opening};
pub use stops::Stop;
