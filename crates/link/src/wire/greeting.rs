//! The first frame of each side. Its opening is the same in every version, so that any two
//! versions can tell which is the older.

use std::cmp::Ordering;

/// The version of the protocol.
pub const VERSION: u16 = 1;

const MAGIC: &[u8] = b"RECREO-DAMAS";

/// Which of two programs that cannot play together should be updated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// This one is the older.
    UpdateHere,
    /// The other one is.
    UpdateThere,
}

/// What a first frame turns out to be.
pub enum Greeting<'a> {
    /// One of this version, and what follows its opening.
    Current(&'a [u8]),
    Other(Mismatch),
    /// Not Recreo's at all.
    Stray,
}

impl<'a> Greeting<'a> {
    pub fn read(frame: &'a [u8]) -> Self {
        let Some((version, rest)) = frame.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk)
        else {
            return Self::Stray;
        };
        match u16::from_be_bytes(*version).cmp(&VERSION) {
            Ordering::Less => Self::Other(Mismatch::UpdateThere),
            Ordering::Equal => Self::Current(rest),
            Ordering::Greater => Self::Other(Mismatch::UpdateHere),
        }
    }

    /// A greeting of this version.
    pub fn write(rest: &[u8]) -> Vec<u8> {
        [MAGIC, &VERSION.to_be_bytes(), rest].concat()
    }
}
