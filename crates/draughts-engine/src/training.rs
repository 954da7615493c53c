//! What the tools that train and tune the engine need of its insides. Internal to Recreo: these
//! items may change in any release.

pub use crate::evaluate::{network, patterns, untrained};
pub use crate::processor::Processor;
pub use crate::tuning::Tuning;
pub use crate::view::{Count, View};

use crate::Engine;

/// Gives an engine other weights, unless they are not the size of its own.
pub fn set_weights(engine: &mut Engine, weights: &[u8]) -> Option<()> {
    let rows = weights.as_chunks().0.iter().copied().map(network::Row);
    (weights.len() == network::ROWS * network::WIDTH).then(|| engine.weights = rows.collect())
}

/// The numbers that shape an engine's search.
pub fn tuning(engine: &mut Engine) -> &mut Tuning {
    &mut engine.tuning
}
