//! Every text of Recreo, in Spanish and English.
//!
//! Code names a text with [`text!`]; a [`Catalog`] puts it into a language at the last moment.
//! Errors stay typed until they reach the conversions here.
//!
//! Internal to Recreo; its items may change in any release.

mod apocalipsis_errors;
mod catalog;
mod command_line;
mod completion;
mod dam_errors;
mod draughts_errors;
mod file_errors;
mod inline;
mod language;
mod man_page;
mod text;

pub use catalog::Catalog;
pub use command_line::CommandLine;
pub use draughts_errors::{fen_cause, remarks_text};
pub use inline::{inline, isolated};
pub use language::Language;
pub use text::{Text, Value};
