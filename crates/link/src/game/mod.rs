//! One game on two computers: what the players do, what their programs say, and who is believed.
//!
//! The host puts every [`Act`] in order, and each program referees the same list. A [`Session`] is
//! one end of that talk, and its [`Ledger`] is all that must be stored to go on after a kill.

mod act;
mod fault;
mod label;
mod message;
mod series;
mod session;
mod terms;

pub use act::{Act, Entry, Request, Role};
pub use fault::Fault;
pub use label::Label;
pub use message::{Farewell, Message, Phrase};
pub use series::Series;
pub use session::{Ledger, News, Session};
pub use terms::Terms;
