//! What the command lines of `recreo` and `recreo-cli` share: help and errors in the user's
//! language, the man pages and the shells' completions.
//!
//! Internal to Recreo; its items may change in any release.

mod completion;
mod man_page;
mod parsing;

pub use parsing::CommandLine;
