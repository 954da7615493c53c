//! The program's name and its developers.

/// The program's name in every language.
pub const NAME: &str = "Recreo";

/// The developers, as Cargo lists them.
pub fn authors() -> String {
    env!("CARGO_PKG_AUTHORS").replace(':', ", ")
}
