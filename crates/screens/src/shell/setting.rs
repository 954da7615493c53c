//! A file of settings that is written away from the interface's thread.

use std::ops::Deref;
use std::sync::{Arc, Mutex};

use players::Club;
use store::{Document, Kept};

/// A document's value. Its changes reach the file on the club's thread, which tells of any trouble.
pub struct Setting<D: Document> {
    value: D,
    file: Arc<Mutex<Kept<D>>>,
    club: Club,
}

impl<D: Document + Clone + Send + 'static> Setting<D> {
    /// Reads the file. This waits for the disk.
    pub fn open(club: &Club) -> Self {
        Self::of(club.store().open(), club)
    }

    /// That of a file which has been read.
    pub fn of(file: Kept<D>, club: &Club) -> Self {
        let setting =
            Self { value: file.clone(), file: Arc::new(Mutex::new(file)), club: club.clone() };
        setting.with_file(|_| {});
        setting
    }

    /// Changes the value at once, and the file in its turn.
    pub fn change(&mut self, change: impl Fn(&mut D) + Send + 'static) {
        change(&mut self.value);
        self.with_file(|file| file.change(change));
    }

    /// Tries again to write what could not be written.
    pub fn flush(&self) {
        self.with_file(Kept::flush);
    }

    fn with_file(&self, work: impl FnOnce(&mut Kept<D>) + Send + 'static) {
        let file = Arc::clone(&self.file);
        self.club.do_chore(move || {
            let mut file = file.lock().ok()?;
            work(&mut file);
            file.take_trouble()
        });
    }
}

impl<D: Document> Deref for Setting<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.value
    }
}
