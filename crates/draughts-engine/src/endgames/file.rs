//! A table as a file: its body, how many positions it holds, its label and a checksum of all that.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use memmap2::MmapMut;

use super::solver::Solved;
use super::{folder, runs};
use crate::pages;

/// A table made by a release with another layout is not believed.
const VERSION: u8 = 1;

/// The bytes after the body: the count of positions, the label and the checksum.
const TRAILER: usize = 8 + 8 + 4;

/// No table comes near this size.
const MOST_BYTES: u64 = 1 << 30;

/// A table ready for looking up.
#[derive(Debug)]
pub(super) struct Stored {
    /// Distances or runs.
    pub body: MmapMut,
    pub positions: u64,
}

pub(super) fn path(folder: &Path, [own, enemy]: [u32; 2]) -> PathBuf {
    folder.join(format!("{own}v{enemy}.table"))
}

fn label([own, enemy]: [u32; 2]) -> [u8; 8] {
    [b'd', b'a', b'm', b'a', b's', VERSION, own as u8, enemy as u8]
}

impl Stored {
    pub fn new(solved: &Solved) -> Self {
        let packed = solved.distances.is_empty().then(|| runs::pack(solved));
        let bytes = packed.as_ref().unwrap_or(&solved.distances);
        let mut body = pages::zeroed(bytes.len());
        body.copy_from_slice(bytes);
        Self { body, positions: solved.positions }
    }

    /// The table in a folder, if it is there and whole.
    pub fn read(folder: &Path, sizes: [u32; 2]) -> Option<Self> {
        let mut file = File::open(path(folder, sizes)).ok()?;
        let size = Some(file.metadata().ok()?.len()).filter(|&size| size < MOST_BYTES)?;
        let mut body = pages::zeroed((size as usize).checked_sub(TRAILER)?);
        let mut trailer = [0; TRAILER];
        file.read_exact(&mut body).and_then(|()| file.read_exact(&mut trailer)).ok()?;
        let stored = Self { body, positions: u64::from_le_bytes(*trailer.first_chunk()?) };
        (stored.trailer(sizes) == trailer).then_some(stored)
    }

    fn trailer(&self, sizes: [u32; 2]) -> Vec<u8> {
        let labelled = [self.positions.to_le_bytes(), label(sizes)].concat();
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&self.body);
        checksum.update(&labelled);
        [&labelled[..], &checksum.finalize().to_le_bytes()].concat()
    }

    /// Puts the table in a folder, whole or not at all.
    pub fn write(&self, folder: &Path, sizes: [u32; 2]) -> io::Result<()> {
        folder::write(folder, &path(folder, sizes), &[&self.body, &self.trailer(sizes)])
    }
}
