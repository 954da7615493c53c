//! The `.dam` format: one game as PDN, with tags that let it go on exactly as it was left. The
//! window and the command line both read a file's games through [`check`], so they agree on
//! which are good.
//!
//! Internal to Recreo; its items may change in any release.

mod extras;
mod saved;

pub use extras::{Extras, TagError, upgraded_level};
pub use saved::{Fault, Saved, check};
