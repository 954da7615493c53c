//! Finds cities for the main road of Apocalipsis, and checks what is claimed of them.

mod claims;
mod ideas;
mod plan;
pub mod search;
#[cfg(test)]
mod tests;
