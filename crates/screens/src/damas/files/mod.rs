//! Games on their way in and out: files and the clipboard.

pub mod clipboard;
pub mod forms;
pub mod game_list;
pub mod opening;
pub mod paths;
pub mod saving;
