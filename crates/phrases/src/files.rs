//! Trouble with files, in words.

use messages::{Text, text};
use players::archive::ArchiveError;
use store::{FileError, NameError, Trouble};

use crate::to_text::ToText;

impl ToText for FileError {
    fn to_text(&self) -> Text {
        match self {
            Self::NotFound => text!("file-not-found"),
            Self::IsFolder => text!("file-is-folder"),
            Self::Denied => text!("file-denied"),
            Self::DiskFull => text!("file-disk-full"),
            Self::Busy => text!("file-busy"),
            Self::TooLarge => text!("file-too-large", limit = store::MOST_BYTES >> 20),
            Self::Other(detail) => text!("file-other", detail = detail.as_str()),
        }
    }
}

impl ToText for NameError {
    fn to_text(&self) -> Text {
        match *self {
            Self::Empty => text!("name-empty"),
            Self::Forbidden(character) => {
                text!("name-forbidden", character = character.to_string())
            }
            Self::Control => text!("name-control"),
            Self::Hidden => text!("name-hidden"),
            Self::TooLong => text!("name-too-long"),
        }
    }
}

impl ToText for Trouble {
    fn to_text(&self) -> Text {
        match self {
            Self::SetAside(path) => text!("store-set-aside", file = path.as_path()),
            Self::Damaged(path) => text!("store-damaged", file = path.as_path()),
            Self::Newer(path) => text!("store-newer", file = path.as_path()),
            Self::Unreadable(path, error) => {
                text!("cannot-read", file = path.as_path(), cause = error.to_text())
            }
            Self::Unwritable(path, error) => {
                text!("store-unwritten", file = path.as_path(), cause = error.to_text())
            }
        }
    }
}

impl ToText for ArchiveError {
    fn to_text(&self) -> Text {
        match self {
            Self::NotAPlayer => text!("archive-not-a-player"),
            Self::Newer => text!("archive-newer"),
            Self::Malformed(line) => text!("archive-malformed", line = *line),
            Self::Impossible(part) => text!("archive-impossible", part = part.as_str()),
        }
    }
}
