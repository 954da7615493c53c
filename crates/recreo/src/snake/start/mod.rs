//! The start screen: the options, the records, and the autopilot playing between them.

mod options;
pub mod page;
mod records;
