//! Who makes the game, and what its licence card says.

/// The studio that makes the game.
pub const COMPANY: &str = "ITJOGAMES";

/// The game's own version.
pub const VERSION: &str = "1.0";

/// The serial as the licence card shows it, and as a telephone's keys spell it.
pub const SERIALS: [&str; 2] = ["ITJO", "4856"];
