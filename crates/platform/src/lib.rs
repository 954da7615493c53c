//! What differs between operating systems. The rest of Recreo asks here, and assumes none.
//!
//! Internal to Recreo; its items may change in any release.

mod keys;

pub use keys::key_code_of_place;
