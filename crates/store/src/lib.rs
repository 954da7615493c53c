//! The user's files: where they live, and how they are read and written without loss.
//!
//! Internal to Recreo; its items may change in any release.

mod document;
mod file;
mod file_name;
mod folders;
mod kept;

pub use document::{Document, Peeked, Trouble, replace_damaged};
pub use file::{FileError, MOST_BYTES, read, write};
pub use file_name::{NameError, check_name, shown_name, suggested_name};
pub use folders::{Place, Store};
pub use kept::Kept;
