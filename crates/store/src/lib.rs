//! The user's files: where they live, and how they are read and written without loss.
//!
//! Internal to Recreo; its items may change in any release.

mod claim;
mod document;
mod file;
mod file_name;
mod finished;
mod folders;
mod kept;

pub use claim::Claim;
pub use document::{Document, Place, Trouble};
pub use file::{FileError, MOST_BYTES, read, write};
pub use file_name::{NameError, check_name};
pub use folders::Store;
pub use kept::Kept;
