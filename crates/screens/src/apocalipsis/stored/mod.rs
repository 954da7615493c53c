//! What Apocalipsis keeps between runs.

pub mod installation;
pub mod origin;
pub mod progress;
