//! The analysis board: free play into variations, with the engine's lines, a review and the library.

pub mod action;
pub mod activity;
pub mod draft;
pub mod notation;
pub mod panel;
pub mod review;
pub mod search;
pub mod state;
