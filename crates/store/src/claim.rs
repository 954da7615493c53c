//! Numbers that tell the open windows apart, across processes. Each is a lock on a file.

use std::fs::{File, TryLockError};

use crate::Store;

/// No person has more windows of one game open than this.
const MOST_CLAIMS: usize = 64;

/// A number that no one else has, for as long as this value and its process last.
pub struct Claim {
    /// The number.
    pub number: u32,
    _lock: File,
}

impl Store {
    /// Takes the lowest number that is free and not to be avoided. There is none if the cache
    /// cannot be written.
    pub fn claim(&self, is_avoided: impl Fn(u32) -> bool) -> Option<Claim> {
        platform::create_private_folder(&self.claims_folder()).ok()?;
        (0..).filter(|&number| !is_avoided(number)).take(MOST_CLAIMS).find_map(|number| {
            let lock = File::create(self.claims_folder().join(number.to_string())).ok()?;
            lock.try_lock().ok()?;
            Some(Claim { number, _lock: lock })
        })
    }

    /// Whether anyone has a number now.
    pub fn is_claimed(&self, number: u32) -> bool {
        File::open(self.claims_folder().join(number.to_string()))
            .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
