//! The endgame tables: read when a job first needs them, and built further on request.

pub mod builder;
pub mod cache;
