//! Versioned TOML files, such as settings and records.

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::FileError;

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
    /// The file was damaged or could not be opened, and has been moved here.
    SetAside(PathBuf),
    /// A later release wrote the file, so it is neither read nor changed.
    Newer(PathBuf),
    /// The file could not be read.
    Unreadable(PathBuf, FileError),
    /// The file could not be written.
    Unwritable(PathBuf, FileError),
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// The value in a file's bytes. A damaged file is set aside.
pub(crate) fn decode<D: Document>(path: &Path, bytes: &[u8]) -> Result<D, Trouble> {
    let header = toml::from_slice::<Header>(bytes).map_err(|_| set_aside(path))?;
    if header.version > D::VERSION {
        return Err(Trouble::Newer(path.to_owned()));
    }
    let mut value: D = toml::from_slice(bytes).map_err(|_| set_aside(path))?;
    value.upgrade(header.version);
    Ok(value)
}

pub(crate) fn encode<D: Document>(value: &D) -> Result<Vec<u8>, FileError> {
    let body = toml::to_string(value).map_err(|error| FileError::Other(error.to_string()))?;
    Ok(format!("version = {}\n{body}", D::VERSION).into_bytes())
}

/// Gives a file a name that nothing else has, out of the way of a new one.
pub(crate) fn set_aside(path: &Path) -> Trouble {
    let mut names = (1..).map(|count| path.with_extension(format!("damaged-{count}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    match fs::rename(path, &aside) {
        Ok(()) => Trouble::SetAside(aside),
        Err(error) => Trouble::Unreadable(path.to_owned(), error.into()),
    }
}
