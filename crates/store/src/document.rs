//! Versioned TOML files, such as settings and records.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{FileError, Store, file};

/// Which of the user's folders a document belongs in.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// With the settings.
    Config,
    /// With what the user has made or earned.
    Data,
}

/// A value kept between runs in a file of its own.
pub trait Document: Default + Serialize + DeserializeOwned {
    /// Its folder.
    const PLACE: Place;
    /// Its file's name.
    const NAME: &'static str;
    /// The version of its format.
    const VERSION: u32;

    /// Brings a value read from a file of this version up to the present one.
    fn upgrade(&mut self, _version: u32) {}
}

/// Something that the user should hear about a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The file was damaged, and has been moved here.
    SetAside(PathBuf),
    /// A later release wrote the file, so it is neither read nor changed.
    Newer(PathBuf),
    /// The file could not be read.
    Unreadable(PathBuf, FileError),
    /// The file could not be written.
    Unwritable(PathBuf, FileError),
}

/// A document's value, which is usable whatever went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loaded<D> {
    /// What the file holds, or else the default.
    pub value: D,
    /// What went wrong.
    pub trouble: Option<Trouble>,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Store {
    /// Reads a document. A missing file is no trouble.
    pub fn load<D: Document>(&self) -> Loaded<D> {
        match read(&self.path_of::<D>()) {
            Ok(value) => Loaded { value, trouble: None },
            Err(trouble) => Loaded { value: D::default(), trouble: Some(trouble) },
        }
    }

    /// Changes a document under a lock, so that two processes do not lose each other's changes.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Loaded<D> {
        let path = self.path_of::<D>();
        // Where no lock is to be had, the write is still atomic.
        let _lock = path.parent().and_then(lock);
        let Loaded { mut value, mut trouble } = self.load();
        change(&mut value);
        if matches!(trouble, None | Some(Trouble::SetAside(_)))
            && let Err(error) = write(&path, &value)
        {
            trouble = Some(Trouble::Unwritable(path, error));
        }
        Loaded { value, trouble }
    }

    fn path_of<D: Document>(&self) -> PathBuf {
        match D::PLACE {
            Place::Config => self.config.join(D::NAME),
            Place::Data => self.data.join(D::NAME),
        }
    }
}

fn lock(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    File::open(folder).ok().filter(|folder| folder.lock().is_ok())
}

fn read<D: Document>(path: &Path) -> Result<D, Trouble> {
    let bytes = match file::read(path) {
        Ok(bytes) => bytes,
        Err(FileError::NotFound) => return Ok(D::default()),
        Err(error) => return Err(Trouble::Unreadable(path.to_owned(), error)),
    };
    match toml::from_slice::<Header>(&bytes) {
        Ok(header) if header.version > D::VERSION => Err(Trouble::Newer(path.to_owned())),
        Ok(header) => {
            let mut value: D = toml::from_slice(&bytes).map_err(|_| set_aside(path))?;
            value.upgrade(header.version);
            Ok(value)
        }
        Err(_) => Err(set_aside(path)),
    }
}

fn set_aside(path: &Path) -> Trouble {
    let mut names = (1..).map(|count| path.with_extension(format!("damaged-{count}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    match fs::rename(path, &aside) {
        Ok(()) => Trouble::SetAside(aside),
        Err(error) => Trouble::Unreadable(path.to_owned(), error.into()),
    }
}

fn write<D: Document>(path: &Path, value: &D) -> Result<(), FileError> {
    let body = toml::to_string(value).map_err(|error| FileError::Other(error.to_string()))?;
    file::write(path, format!("version = {}\n{body}", D::VERSION).as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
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
        let path = store.path_of::<Tally>();
        file::write(&path, text.as_bytes()).unwrap();
        (home, store, path)
    }

    #[test]
    fn simultaneous_updates_are_all_kept() {
        let (_home, store, _) = store_holding("version = 1\ncount = 0");
        std::thread::scope(|scope| {
            for _ in 0..16 {
                scope.spawn(|| store.update(|tally: &mut Tally| tally.count += 1));
            }
        });
        assert_eq!(store.load(), Loaded { value: Tally { count: 16 }, trouble: None });
    }

    #[test]
    fn a_file_saved_by_a_windows_editor_reads_the_same() {
        let (_home, store, _) = store_holding("\u{FEFF}version = 1\r\ncount = 3\r\n");
        assert_eq!(store.load(), Loaded { value: Tally { count: 3 }, trouble: None });
    }

    #[test]
    fn a_damaged_file_is_set_aside() {
        for damaged in ["", "count = = 3", "version = 1\ncount = 'many'"] {
            let (_home, store, path) = store_holding(damaged);
            let aside = path.with_extension("damaged-1");
            let updated = store.update(|tally: &mut Tally| tally.count += 1);
            assert_eq!(updated.trouble, Some(Trouble::SetAside(aside.clone())));
            assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
            assert_eq!(store.load::<Tally>().value.count, 1);
        }
    }

    #[test]
    fn a_newer_file_is_never_overwritten() {
        let newer = "version = 2\ncount = 9";
        let (_home, store, path) = store_holding(newer);
        let updated = store.update(|tally: &mut Tally| tally.count += 1);
        assert_eq!(updated.trouble, Some(Trouble::Newer(path.clone())));
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }
}
