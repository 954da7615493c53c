//! What Damas keeps between runs.

pub mod autosave;
pub mod holdings;
pub mod preferences;
