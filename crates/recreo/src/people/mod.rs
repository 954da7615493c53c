//! How players are shown and chosen in every window.

pub mod avatar;
pub mod name_field;
