//! The analysis board: free play into variations, with the engine's lines, a review and the library.

pub mod action;
pub mod activity;
pub mod details;
pub mod draft;
pub mod drills;
pub mod library;
pub mod moments;
pub mod notation;
pub mod panel;
pub mod review;
pub mod search;
pub mod state;
