//! The gardens: designed fields, each with a gate that opens after so many pills.

mod gardener;
mod plan;
mod walk;

pub use gardener::steer;
pub use plan::{ALL_STARS, GARDENS, Garden, MOST_STARS, Season};
pub use walk::Walk;
