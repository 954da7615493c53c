//! What a menu gives back once it has filled its card.

use screens::snake::Snake;

/// Brings the changing part of a menu into line with the screen.
pub type Update = Box<dyn Fn(&Snake)>;
