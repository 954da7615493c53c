//! A document held in memory and kept in step with its file.

use std::fs::File;
use std::ops::Deref;
use std::path::PathBuf;

use crate::document::{Decoded, decode, encode, set_aside};
use crate::{Document, FileError, Store, Trouble, file};

/// A change that can be made again, to what another process has written since.
type Change<D> = Box<dyn Fn(&mut D) + Send>;

/// A document's value, which is usable whatever goes wrong with its file: a change that cannot be
/// written lives on in memory, and is tried again with the next one and at the end.
pub struct Kept<D: Document> {
    value: D,
    path: PathBuf,
    /// The file as it was last read or written. If it differs now, another process changed it.
    last_bytes: Option<Vec<u8>>,
    /// The changes that are in the value and not yet in the file.
    unwritten: Vec<Change<D>>,
    /// What has been wrong since the last good write.
    trouble: Option<Trouble>,
    /// Whether [`Self::take_trouble`] has given that trouble already.
    is_trouble_reported: bool,
}

impl Store {
    /// Reads a document. A missing file is no trouble.
    pub fn open<D: Document>(&self) -> Kept<D> {
        let path = self.path_of(D::PLACE, D::NAME);
        let mut kept = Kept {
            value: D::default(),
            path,
            last_bytes: None,
            unwritten: Vec::new(),
            trouble: None,
            is_trouble_reported: false,
        };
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
    pub fn change<T>(&mut self, change: impl Fn(&mut D) -> T + Send + 'static) -> T {
        if let Some(folder) = self.path.parent() {
            // If the folder cannot be made, the write will say why.
            platform::create_private_folder(folder).ok();
        }
        let _lock = self.lock();
        let may_write = self.read();
        let result = change(&mut self.value);
        self.unwritten.push(Box::new(move |value| _ = change(value)));
        if may_write && let Err(error) = self.write() {
            self.note(Trouble::Unwritable(self.path.clone(), error));
        }
        result
    }

    /// Tries again to write what could not be written. Dropping it does the same.
    pub fn flush(&mut self) {
        if !self.unwritten.is_empty() {
            self.change(|_| ());
        }
    }

    /// What has gone wrong, once: a full disk would otherwise be reported at every move.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        if self.is_trouble_reported {
            return None;
        }
        self.is_trouble_reported = true;
        self.trouble.clone()
    }

    fn note(&mut self, trouble: Trouble) {
        if self.trouble.as_ref() != Some(&trouble) {
            self.trouble = Some(trouble);
            self.is_trouble_reported = false;
        }
    }

    fn lock(&self) -> Option<File> {
        platform::lock_folder(self.path.parent()?)
    }

    /// Reads the file and notes any trouble. Says whether the file may be replaced.
    fn read(&mut self) -> bool {
        let Err(trouble) = self.try_read() else { return true };
        let is_out_of_the_way = matches!(trouble, Trouble::SetAside(_));
        self.note(trouble);
        is_out_of_the_way
    }

    fn try_read(&mut self) -> Result<(), Trouble> {
        match file::read(&self.path) {
            Ok(bytes) if self.last_bytes.as_ref() == Some(&bytes) => Ok(()),
            Ok(bytes) => match decode(&bytes) {
                Decoded::Sound(value) => {
                    self.adopt(value);
                    self.last_bytes = Some(bytes);
                    Ok(())
                }
                Decoded::Salvaged(value) => Err(self.start_again_from(value)),
                Decoded::Damaged => Err(set_aside(&self.path)),
                Decoded::Newer => Err(Trouble::Newer(self.path.clone())),
            },
            Err(FileError::NotFound) => Ok(()),
            Err(FileError::Denied | FileError::IsFolder | FileError::TooLarge) => {
                Err(set_aside(&self.path))
            }
            // The fault may be the system's and only for now, so the file stays where it is.
            Err(error) => Err(Trouble::Unreadable(self.path.clone(), error)),
        }
    }

    /// Takes a value from the file, with the changes that have yet to reach it.
    fn adopt(&mut self, mut value: D) {
        for change in &self.unwritten {
            change(&mut value);
        }
        self.value = value;
    }

    /// Sets a damaged file aside, and begins a new one with what was sound in it.
    fn start_again_from(&mut self, salvaged: D) -> Trouble {
        self.adopt(salvaged);
        let trouble = set_aside(&self.path);
        if matches!(trouble, Trouble::SetAside(_)) && self.write().is_err() {
            // `flush` writes only if a change is waiting, so leave it one that does nothing.
            self.unwritten.push(Box::new(|_| {}));
        }
        trouble
    }

    fn write(&mut self) -> Result<(), FileError> {
        let bytes = encode(&self.value)?;
        if let Some(folder) = self.path.parent() {
            file::sweep_drafts(folder);
        }
        file::write(&self.path, &bytes)?;
        self.last_bytes = Some(bytes);
        self.unwritten.clear();
        if self.is_trouble_reported {
            // Should the same trouble come back, it is reported again.
            self.trouble = None;
        }
        Ok(())
    }
}

impl<D: Document> Drop for Kept<D> {
    fn drop(&mut self) {
        self.flush();
    }
}

impl<D: Document> Deref for Kept<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.value
    }
}
