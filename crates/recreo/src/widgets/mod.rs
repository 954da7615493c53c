//! The widgets that every game builds with. They know no game and no window.

pub mod adaptive;
pub mod announcement;
pub mod file_chooser;
pub mod fold;
pub mod index_list;
pub mod layout;
pub mod list_rows;
mod plain;
mod reading;
pub mod scrolling;
pub mod sheet;
pub mod squeezed;
pub mod stage;

pub use plain::*;
pub use reading::{fitted_pane, reading_pane, topic};
