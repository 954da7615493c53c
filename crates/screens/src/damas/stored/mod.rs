//! What Damas keeps between runs.

pub mod autosave;
pub mod preferences;
pub mod progress;
pub mod records;
