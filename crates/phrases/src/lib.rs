//! The other crates' errors and findings, in words. Errors stay typed until they reach [`ToText`].
//!
//! No match here has a catch-all arm, so a new error without a text fails the build. The public
//! crates' `unstable` feature makes that possible for their non-exhaustive enums.
//!
//! Internal to Recreo; its items may change in any release.

#![deny(clippy::wildcard_enum_match_arm)]

mod cities;
mod files;
mod games;
pub mod mistakes;
mod to_text;
mod unnamed;

pub use games::{fen_cause, remarks_text, side_selector};
pub use to_text::ToText;
pub use unnamed::first_player;
