//! The panel of the study tools, which draws a list of blocks.

mod builder;
mod charts;
mod continuations;
mod graph;
mod lines;
mod notation;
mod notation_text;
mod panel;

pub use panel::StudyPanel;
