//! The sockets, and the threads that wait on them so that no caller has to.
//!
//! [`host`], [`call`] and [`look_around`] each start work that reports to an [`Inbox`]. Dropping
//! the inbox ends the work. Nothing is opened before one of them is called.

mod address;
mod caller;
mod discovery;
mod door;
mod inbox;
mod line;
mod socket;

pub use address::{Address, USUAL_PORT, listen, ways_to};
pub use caller::{Obstacle, call};
pub use discovery::{Nearby, look_around};
pub use door::{Doorman, Place, host};
pub use inbox::{Inbox, Signal};
pub use line::Line;
