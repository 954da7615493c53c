//! Whole files, read within a limit and written atomically.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;

/// The largest file that is read. An archive of 100,000 games takes about 45 MB.
pub const MOST_BYTES: u64 = 256 << 20;

/// How the name of a file that is still being written begins.
const DRAFT_PREFIX: &str = ".recreo-";

/// No write takes this long, so a draft of this age was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// It, or its folder, does not exist.
    #[error("not found")]
    NotFound,
    /// It is a folder.
    #[error("is a folder")]
    IsFolder,
    /// The user may not touch it, or the disk is read-only.
    #[error("permission denied")]
    Denied,
    /// There is no room for it.
    #[error("disk full")]
    DiskFull,
    /// Another program is holding it.
    #[error("busy")]
    Busy,
    /// It is larger than [`MOST_BYTES`].
    #[error("too large")]
    TooLarge,
    /// Anything else, in the system's words.
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NotFound,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// Reads a whole file, or a pipe to its end.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > MOST_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES { Err(FileError::TooLarge) } else { Ok(bytes) }
}

/// Replaces a file whole or not at all, making its folder if need be. A link is written through,
/// permissions are kept, and a read-only file is respected.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(FileError::IsFolder),
        Some(old) if !old.is_file() || old.permissions().readonly() => {
            return Err(FileError::Denied);
        }
        _ => {}
    }
    let folder = path.parent().ok_or(FileError::NotFound)?;
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    if let Some(permissions) = platform::new_file_permissions() {
        builder.permissions(permissions);
    }
    let mut draft = builder.prefix(DRAFT_PREFIX).tempfile_in(folder)?;
    if let Some(old) = old {
        // Some disks, such as FAT ones, have no permissions to keep.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Removes the drafts left in a folder by processes that were killed in mid-write.
pub(crate) fn sweep_drafts(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && age() > Some(ABANDONED_AFTER)
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_to_read_has_its_cause() {
        let folder = tempfile::tempdir().unwrap();
        let huge = folder.path().join("huge");
        File::create(&huge).unwrap().set_len(MOST_BYTES + 1).unwrap();
        assert_eq!(read(&huge), Err(FileError::TooLarge));
        assert_eq!(read(folder.path()), Err(FileError::IsFolder));
        assert_eq!(read(&folder.path().join("none")), Err(FileError::NotFound));
    }
}
