//! What the tools that train and tune the engine need of its insides. Internal to Recreo: these
//! items may change in any release.

pub use crate::evaluate::{FULL, WEIGHT_UNITS, fullness, patterns, untrained};
pub use crate::tuning::Tuning;
pub use crate::view::{Count, View};

use crate::Engine;

/// Gives an engine other weights, unless they are not one for each pattern.
pub fn set_weights(engine: &mut Engine, weights: Vec<u8>) -> Option<()> {
    (weights.len() == 4 * patterns::WEIGHTS).then(|| engine.weights = weights.into())
}

/// The numbers that shape an engine's search.
pub fn tuning(engine: &mut Engine) -> &mut Tuning {
    &mut engine.tuning
}
