//! The Hub protocol, by which draughts engines talk to other programs a line at a time.
//!
//! Internal to Recreo; its items may change in any release.

mod computer;
mod limits;
mod line;
mod notation;
mod server;
mod session;
mod signals;

pub use computer::Computer;
pub use limits::Limits;
pub use line::{Line, lines};
pub use notation::{read_game, read_move, write_game, write_move};
pub use server::serve;
pub use session::{Player, Purpose};
