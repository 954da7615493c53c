//! Round-robins of Damas: everybody plays everybody once.

mod cross_table;
mod round_robin;
mod schedule;
pub mod stored;

pub use cross_table::{CrossTable, Standing};
pub use round_robin::{ENTRANTS, Fixture, Pairing, Tournament, Verdict};
