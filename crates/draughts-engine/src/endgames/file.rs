//! A table as a file: its body, how many positions it holds, its label and a checksum of all that.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::runs;
use super::solver::Solved;

/// A table made by a release with another layout is not believed.
const VERSION: u8 = 1;

/// A table ready for looking up.
#[derive(Debug)]
pub(super) struct Stored {
    /// Distances or runs.
    pub body: Vec<u8>,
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
        let body =
            if solved.distances.is_empty() { runs::pack(solved) } else { solved.distances.clone() };
        Self { body, positions: solved.positions }
    }

    /// The table in a folder, if it is there and whole.
    pub fn read(folder: &Path, sizes: [u32; 2]) -> Option<Self> {
        let mut bytes = fs::read(path(folder, sizes)).ok()?;
        let (checked, checksum) = bytes.split_last_chunk()?;
        let (rest, found) = checked.split_last_chunk()?;
        let (body, positions) = rest.split_last_chunk()?;
        if *found != label(sizes) || crc32fast::hash(checked) != u32::from_le_bytes(*checksum) {
            return None;
        }
        let positions = u64::from_le_bytes(*positions);
        bytes.truncate(body.len());
        Some(Self { body: bytes, positions })
    }

    /// Puts the table in a folder, whole or not at all.
    pub fn write(&self, folder: &Path, sizes: [u32; 2]) -> io::Result<()> {
        let mut bytes = [&self.body[..], &self.positions.to_le_bytes(), &label(sizes)].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let path = path(folder, sizes);
        // One name for the draft leaves no litter after a kill. Two programs may share it, because
        // they write the same bytes and neither truncates them.
        let draft = path.with_extension("part");
        fs::create_dir_all(folder)?;
        let mut file = File::options().write(true).create(true).truncate(false).open(&draft)?;
        file.write_all(&bytes)?;
        file.set_len(bytes.len() as u64)?;
        match fs::rename(&draft, &path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && path.is_file() => Ok(()),
            renamed => renamed,
        }
    }
}
