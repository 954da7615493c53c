//! Trouble with files, in words.

use store::{FileError, NameError, Trouble};

use crate::{Text, text};

impl From<&FileError> for Text {
    fn from(error: &FileError) -> Self {
        match error {
            FileError::NotFound => text!("file-not-found"),
            FileError::IsFolder => text!("file-is-folder"),
            FileError::Denied => text!("file-denied"),
            FileError::DiskFull => text!("file-disk-full"),
            FileError::TooLarge => text!("file-too-large", limit = store::MOST_BYTES >> 20),
            FileError::Other(detail) => text!("file-other", detail = detail.as_str()),
        }
    }
}

impl From<NameError> for Text {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Empty => text!("name-empty"),
            NameError::Forbidden(character) => {
                text!("name-forbidden", character = character.to_string())
            }
            NameError::Control => text!("name-control"),
            NameError::Hidden => text!("name-hidden"),
            NameError::TooLong => text!("name-too-long"),
        }
    }
}

impl From<&Trouble> for Text {
    fn from(trouble: &Trouble) -> Self {
        match trouble {
            Trouble::SetAside(path) => text!("store-set-aside", file = path.as_path()),
            Trouble::Newer(path) => text!("store-newer", file = path.as_path()),
            Trouble::Unreadable(path, error) => {
                text!("cannot-read", file = path.as_path(), cause = Self::from(error))
            }
            Trouble::Unwritable(path, error) => {
                text!("store-unwritten", file = path.as_path(), cause = Self::from(error))
            }
        }
    }
}
