//! The file itself: the thread that owns it, and what is done when it gives trouble.

mod club;
mod connection;
mod salvage;
mod storage;

pub use club::Club;
pub use connection::file_in;
pub use storage::News;
