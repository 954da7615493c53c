//! Worksheets: diagrams to solve on paper, with their answers on a last sheet.

pub mod form;
pub mod maker;
pub mod sheet;
