//! What every window shares.

pub mod frame_times;
pub mod header;
pub mod held_keys;
pub mod later;
pub mod mailbox;
pub mod shortcuts;
pub mod theme;
pub mod warnings;
