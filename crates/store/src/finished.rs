//! The finished games of Damas, each in a numbered file of its own.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::{FileError, Store, file};

const ENDING: &str = ".dam";

impl Store {
    /// The folder of the finished games.
    pub fn finished_folder(&self) -> PathBuf {
        self.data.join("finished")
    }

    /// The files of the finished games, the newest first.
    pub fn finished_games(&self) -> Vec<PathBuf> {
        let mut games = numbered_files(&self.finished_folder());
        games.sort_by_key(|&(number, _)| Reverse(number));
        games.into_iter().map(|(_, path)| path).collect()
    }

    /// Stores a finished game under the next number, and gives its file.
    pub fn add_finished_game(&self, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let folder = self.finished_folder();
        platform::create_private_folder(&folder)?;
        // Without the lock, two windows could choose the same number.
        let _lock = platform::lock_folder(&folder);
        let last = numbered_files(&folder).into_iter().map(|(number, _)| number).max();
        let number = last.map_or(1, |last| u64::from(last) + 1);
        let path = folder.join(format!("{number:05}{ENDING}"));
        file::sweep_drafts(&folder);
        file::write(&path, bytes)?;
        Ok(path)
    }
}

fn numbered_files(folder: &Path) -> Vec<(u32, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let numbered = entries.filter_map(|entry| {
        let number = entry.file_name().to_str()?.strip_suffix(ENDING)?.parse().ok()?;
        Some((number, entry.path()))
    });
    numbered.collect()
}
