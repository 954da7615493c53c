//! Carrying a player to and from a file. Both wait for the disk.

use std::path::{Path, PathBuf};

use messages::{Text, text};
use phrases::ToText;
use players::archive::{self, Archive};
use players::{Club, Name};

use crate::damas::words;

/// How an export or an import went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// It is under way.
    Working,
    /// It is done.
    Done(Text),
    /// It failed.
    Failed(Text),
}

/// Writes all of a player's data to a file.
pub fn export(club: &Club, player: Name, path: &Path) -> News {
    let file = store::shown_name(path);
    let archive = club.read(move |db| archive::export(db, &player));
    let written = archive.ok_or_else(|| text!("transfer-unread")).and_then(|archive| {
        let bytes = archive.to_bytes();
        if bytes.len() as u64 > store::MOST_BYTES {
            return Err(store::FileError::TooLarge.to_text());
        }
        store::write(path, &bytes).map_err(|error| error.to_text())
    });
    match written {
        Ok(()) => News::Done(text!("transfer-exported", file = file)),
        Err(cause) => News::Failed(text!("cannot-write", file = file, cause = cause)),
    }
}

/// Takes in a file, whole or not at all.
pub fn import(club: &Club, path: PathBuf) -> News {
    let bytes = store::read(&path).map_err(|error| error.to_text());
    match bytes.and_then(|bytes| Archive::read(&bytes).map_err(|error| error.to_text())) {
        Ok(archive) => {
            let name = words::short(archive.name.as_str());
            club.change(move |db| archive::import(db, &archive));
            if club.flush() {
                News::Done(text!("transfer-imported", name = name))
            } else {
                News::Failed(text!("transfer-unkept", name = name))
            }
        }
        Err(cause) => {
            News::Failed(text!("cannot-read", file = store::shown_name(&path), cause = cause))
        }
    }
}
