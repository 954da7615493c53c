//! The folder of the tables, which several programs may write to at once.
//!
//! A file is written as a draft and then renamed, all under a lock on the folder. So whoever holds
//! the lock knows that any draft there was left by a program that was killed.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::Path;

const DRAFT_EXTENSION: &str = "part";

/// Puts a file in a folder, whole or not at all.
pub(super) fn write(folder: &Path, path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    create(folder)?;
    let _lock = File::open(folder).ok().filter(|handle| handle.lock().is_ok());
    let draft = path.with_extension(DRAFT_EXTENSION);
    let written = write_draft(&draft, parts).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        fs::remove_file(&draft).ok();
    }
    match written {
        // With no lock to be had, another program may have renamed the draft first.
        Err(error) if error.kind() == io::ErrorKind::NotFound && path.is_file() => Ok(()),
        written => written,
    }
}

/// Removes the drafts of killed programs, unless a living one is writing.
pub(super) fn sweep_drafts(folder: &Path) {
    let Some(_lock) = File::open(folder).ok().filter(|handle| handle.try_lock().is_ok()) else {
        return;
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == DRAFT_EXTENSION) {
            fs::remove_file(path).ok();
        }
    }
}

/// Makes the folder and those above it for the user alone, as the XDG specification asks.
fn create(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    builder.recursive(true);
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.create(folder)
}

/// It never empties the draft first, so that on a file system with no locks two programs may share
/// one: they write the same bytes.
fn write_draft(draft: &Path, parts: &[&[u8]]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(draft)?;
    for part in parts {
        file.write_all(part)?;
    }
    file.set_len(parts.iter().map(|part| part.len() as u64).sum())
}
