//! A document held in memory and kept in step with its file.

use std::fs::{self, File};
use std::ops::Deref;
use std::path::PathBuf;

use crate::document::{decode, encode, set_aside};
use crate::{Document, FileError, Place, Store, Trouble, file};

/// A document's value, which is usable whatever goes wrong with its file: what cannot be written
/// lives on in memory, and goes into the next write that works.
pub struct Kept<D> {
    value: D,
    path: PathBuf,
    /// The file as it was last read or written. Other bytes mean that another process has been at it.
    seen: Option<Vec<u8>>,
    trouble: Option<Trouble>,
}

impl Store {
    /// Reads a document. A missing file is no trouble.
    pub fn open<D: Document>(&self) -> Kept<D> {
        let folder = match D::PLACE {
            Place::Config => &self.config,
            Place::Data => &self.data,
        };
        let mut kept =
            Kept { value: D::default(), path: folder.join(D::NAME), seen: None, trouble: None };
        kept.refresh();
        kept
    }
}

impl<D: Document> Kept<D> {
    /// Takes in what other processes have written.
    pub fn refresh(&mut self) {
        let _lock = self.lock();
        self.read();
    }

    /// Changes the latest value under a lock, so that processes do not lose each other's changes.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut D) -> T) -> T {
        // If the folder cannot be made, the write will say why.
        self.path.parent().map(fs::create_dir_all);
        let _lock = self.lock();
        let may_write = self.read();
        let result = change(&mut self.value);
        if may_write && let Err(error) = self.write() {
            self.trouble = Some(Trouble::Unwritable(self.path.clone(), error));
        }
        result
    }

    /// What has gone wrong since this was last asked.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    /// Where no lock is to be had, a write is still atomic.
    fn lock(&self) -> Option<File> {
        File::open(self.path.parent()?).ok().filter(|folder| folder.lock().is_ok())
    }

    /// Says whether the file may be replaced.
    fn read(&mut self) -> bool {
        let read = match file::read(&self.path) {
            Ok(bytes) if self.seen.as_ref() == Some(&bytes) => Ok(()),
            Ok(bytes) => decode(&self.path, &bytes)
                .map(|value| (self.value, self.seen) = (value, Some(bytes))),
            Err(FileError::NotFound) => Ok(()),
            Err(FileError::Denied | FileError::IsFolder | FileError::TooLarge) => {
                Err(set_aside(&self.path))
            }
            // The fault may be the system's, and pass.
            Err(error) => Err(Trouble::Unreadable(self.path.clone(), error)),
        };
        let may_write = matches!(read, Ok(()) | Err(Trouble::SetAside(_)));
        self.trouble = read.err().or(self.trouble.take());
        may_write
    }

    fn write(&mut self) -> Result<(), FileError> {
        let bytes = encode(&self.value)?;
        self.path.parent().inspect(|folder| file::sweep_drafts(folder));
        file::write(&self.path, &bytes)?;
        self.seen = Some(bytes);
        Ok(())
    }
}

impl<D> Deref for Kept<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.value
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Debug, Default, Serialize, Deserialize)]
    struct Tally {
        count: u32,
    }

    impl Document for Tally {
        const PLACE: Place = Place::Data;
        const NAME: &'static str = "tally.toml";
        const VERSION: u32 = 1;
    }

    fn store_holding(text: &str) -> (tempfile::TempDir, Store, PathBuf) {
        let home = tempfile::tempdir().unwrap();
        let store = Store::under(home.path());
        let path = store.data.join(Tally::NAME);
        file::write(&path, text.as_bytes()).unwrap();
        (home, store, path)
    }

    fn count(kept: &mut Kept<Tally>) -> Option<Trouble> {
        kept.change(|tally| tally.count += 1);
        kept.take_trouble()
    }

    #[test]
    fn simultaneous_changes_are_all_kept() {
        let (_home, store, _) = store_holding("version = 1\ncount = 0");
        std::thread::scope(|scope| {
            for mut kept in [(); 8].map(|()| store.open()) {
                scope.spawn(move || (0..3).for_each(|_| assert_eq!(count(&mut kept), None)));
            }
        });
        assert_eq!(store.open::<Tally>().count, 24);
    }

    #[test]
    fn a_file_saved_by_a_windows_editor_reads_the_same() {
        let (_home, store, _) = store_holding("\u{FEFF}version = 1\r\ncount = 3\r\n");
        assert_eq!(store.open::<Tally>().count, 3);
    }

    #[test]
    fn a_damaged_file_is_set_aside() {
        for damaged in ["", "\0\0\0", "count = = 3", "version = 1\ncount = 'many'"] {
            let (_home, store, path) = store_holding(damaged);
            let aside = path.with_extension("damaged-1");
            assert_eq!(count(&mut store.open()), Some(Trouble::SetAside(aside.clone())));
            assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
            assert_eq!(store.open::<Tally>().count, 1);
        }
    }

    #[test]
    fn what_cannot_be_opened_is_set_aside_beside_earlier_ones() {
        let (_home, store, path) = store_holding("");
        store.open::<Tally>();
        fs::create_dir(&path).unwrap();
        let aside = path.with_extension("damaged-2");
        assert_eq!(count(&mut store.open()), Some(Trouble::SetAside(aside.clone())));
        assert!(aside.is_dir() && path.with_extension("damaged-1").is_file());
    }

    #[test]
    fn a_file_damaged_in_mid_run_is_written_again_from_memory() {
        let (_home, store, path) = store_holding("version = 1\ncount = 7");
        let mut kept = store.open();
        fs::write(path, "").unwrap();
        assert!(matches!(count(&mut kept), Some(Trouble::SetAside(_))));
        assert_eq!(store.open::<Tally>().count, 8);
    }

    #[test]
    fn a_newer_file_is_never_overwritten() {
        let newer = "version = 2\ncount = 9";
        let (_home, store, path) = store_holding(newer);
        let mut kept = store.open();
        (0..2).for_each(|_| assert_eq!(count(&mut kept), Some(Trouble::Newer(path.clone()))));
        assert_eq!((kept.count, fs::read_to_string(path).unwrap().as_str()), (2, newer));
    }

    #[test]
    fn what_could_not_be_written_goes_into_the_next_write() {
        let (_home, store, path) = store_holding("version = 1\ncount = 0");
        let mut kept = store.open();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        assert_eq!(count(&mut kept), Some(Trouble::Unwritable(path.clone(), FileError::Denied)));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
        assert_eq!((count(&mut kept), store.open::<Tally>().count), (None, 2));
    }

    #[test]
    fn only_the_old_drafts_of_killed_processes_are_swept_away() {
        let (_home, store, path) = store_holding("version = 1\ncount = 0");
        let names = [".recreo-old", "notes", ".recreo-new"].map(|name| path.with_file_name(name));
        let files = names.each_ref().map(|name| File::create(name).unwrap());
        files[..2].iter().for_each(|file| file.set_modified(std::time::UNIX_EPOCH).unwrap());
        count(&mut store.open());
        assert_eq!(names.map(|name| name.exists()), [false, true, true]);
    }
}
