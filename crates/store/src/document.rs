//! Versioned TOML files, such as the settings.

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{FileError, Place, Store, file};

/// A value kept between runs in a file of its own.
pub trait Document: Default + Serialize + DeserializeOwned {
    /// Its folder.
    const PLACE: Place;
    /// Its file's name.
    const NAME: &'static str;
    /// The version of its format. A new key needs a new version.
    const VERSION: u32;

    /// Brings a value read from a file of this version up to the present one.
    fn upgrade(&mut self, _version: u32) {}

    /// Drops from an upgraded value whatever Recreo cannot have written, such as a level that does
    /// not exist. A file that loses anything here is damaged, and is set aside.
    fn drop_impossible(&mut self) {}
}

/// Something that the user should hear about a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The file was damaged or could not be opened, and has been moved here.
    SetAside(PathBuf),
    /// The file is damaged and stays where it is. What was sound in it has been read.
    Damaged(PathBuf),
    /// A later release wrote the file, so it is neither read nor changed.
    Newer(PathBuf),
    /// The file could not be read.
    Unreadable(PathBuf, FileError),
    /// The file could not be written.
    Unwritable(PathBuf, FileError),
}

/// What could be read of a document.
pub struct Peeked<D> {
    /// What is sound in it.
    pub value: D,
    /// Why that may not be all.
    pub trouble: Option<Trouble>,
}

impl Store {
    /// Reads a document and leaves its file as it is, whatever is wrong with it.
    pub fn peek<D: Document>(&self) -> Peeked<D> {
        let path = self.path_of(D::PLACE, D::NAME);
        let (value, trouble) = match file::read(&path).map(|bytes| decode(&bytes)) {
            Ok(Decoded::Sound(value)) => (value, None),
            Ok(Decoded::Salvaged(value)) => (value, Some(Trouble::Damaged(path))),
            Ok(Decoded::Damaged) => (D::default(), Some(Trouble::Damaged(path))),
            Ok(Decoded::Newer) => (D::default(), Some(Trouble::Newer(path))),
            Err(FileError::NotFound) => (D::default(), None),
            Err(error) => (D::default(), Some(Trouble::Unreadable(path, error))),
        };
        Peeked { value, trouble }
    }
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// What a file's bytes hold.
pub(crate) enum Decoded<D> {
    /// A value with nothing wrong.
    Sound(D),
    /// What is left of a value that held something impossible.
    Salvaged(D),
    /// Nothing that can be used.
    Damaged,
    /// The format of a later release.
    Newer,
}

/// Reads a file of this version or an earlier one.
pub(crate) fn decode<D: Document>(bytes: &[u8]) -> Decoded<D> {
    let version = match toml::from_slice::<Header>(bytes) {
        Ok(Header { version: 0 }) | Err(_) => return Decoded::Damaged,
        Ok(Header { version }) if version > D::VERSION => return Decoded::Newer,
        Ok(Header { version }) => version,
    };
    let Some((mut value, has_unknown_key)) = parse::<D>(bytes) else { return Decoded::Damaged };
    value.upgrade(version);
    let as_read = encode(&value);
    value.drop_impossible();
    let is_sound = !has_unknown_key && encode(&value) == as_read;
    if is_sound { Decoded::Sound(value) } else { Decoded::Salvaged(value) }
}

/// The value, and whether the file has a key that is no part of it. Such a key is most likely a
/// misspelt one, whose value the next write would lose.
fn parse<D: Document>(bytes: &[u8]) -> Option<(D, bool)> {
    let table: toml::Table = toml::from_slice(bytes).ok()?;
    let mut has_unknown_key = false;
    let note_key = |key: serde_ignored::Path<'_>| has_unknown_key |= key.to_string() != "version";
    let value = serde_ignored::deserialize(table, note_key).ok()?;
    Some((value, has_unknown_key))
}

/// The bytes of a file, which begin with its version.
pub(crate) fn encode<D: Document>(value: &D) -> Result<Vec<u8>, FileError> {
    let body = toml::to_string(value).map_err(|error| FileError::Other(error.to_string()))?;
    Ok(format!("version = {}\n{body}", D::VERSION).into_bytes())
}

/// Renames a file to the first free `.damaged-N`, so that a new one does not replace it.
pub(crate) fn set_aside(path: &Path) -> Trouble {
    let aside = free_name_aside(path);
    match fs::rename(path, &aside) {
        Ok(()) => Trouble::SetAside(aside),
        Err(error) => Trouble::Unreadable(path.to_owned(), error.into()),
    }
}

/// Puts a new file in place, whole or not at all. Any old one is kept as `.damaged-N`, which is given.
pub fn replace_damaged(path: &Path, bytes: &[u8]) -> Result<Option<PathBuf>, FileError> {
    let new = path.with_extension("new");
    if let Some(folder) = path.parent() {
        file::sweep_drafts(folder);
    }
    file::write(&new, bytes)?;
    let aside = path.symlink_metadata().is_ok().then(|| free_name_aside(path));
    if let Some(aside) = &aside {
        // With a link there is no moment at which a kill would leave no file.
        fs::hard_link(path, aside).or_else(|_| fs::rename(path, aside))?;
    }
    fs::rename(&new, path)?;
    Ok(aside)
}

fn free_name_aside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|count| path.with_extension(format!("damaged-{count}")));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}
