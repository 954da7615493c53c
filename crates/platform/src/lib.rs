//! What differs between operating systems. The rest of Recreo asks here, and assumes none.
//!
//! Internal to Recreo; its items may change in any release.

mod graphics;
mod keys;
mod process;
mod system;
mod typed_path;

pub use graphics::lacks_graphics_card;
pub use keys::key_code_of_place;
pub use process::{is_running, this_process};
pub use system::{create_private_folder, lock_folder, new_file_permissions, shell_command};
pub use typed_path::split_whole_path;
