//! The endgame tables: read when a job first needs them, and built further on request.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use draughts_engine::Endgames;
use messages::{Text, text};
use store::FileError;

use super::job::Task;
use super::{Damas, Dialog, Effect};

/// The tables that a window's jobs share.
#[derive(Clone)]
pub(super) struct Shelf {
    folder: PathBuf,
    /// The tables, once read, and up to how many pieces were asked for.
    read: Arc<Mutex<Option<(Endgames, u32)>>>,
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, read: Arc::default() }
    }

    fn lock(&self) -> MutexGuard<'_, Option<(Endgames, u32)>> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tables of up to so many pieces at least, of those that have been built. It may be slow.
    pub fn tables(&self, pieces: u32) -> Endgames {
        let mut read = self.lock();
        read.take_if(|(_, asked)| *asked < pieces);
        read.get_or_insert_with(|| {
            (Endgames::open(&self.folder, pieces), pieces.max(Endgames::AUTOMATIC_PIECES))
        })
        .0
        .clone()
    }

    /// Builds what is missing, while other jobs go on with what there was.
    pub fn build(&self, pieces: u32, watcher: impl Fn(f64) -> bool + Sync) -> Result<(), Text> {
        let mut tables = self.tables(Endgames::MOST_PIECES);
        let built = tables.build(pieces, watcher);
        *self.lock() = Some((tables, Endgames::MOST_PIECES));
        built.map_err(|error| {
            text!(
                "endgames-unwritten",
                folder = self.folder.as_path(),
                cause = Text::from(&FileError::from(error))
            )
        })
    }
}

impl Damas {
    pub(super) fn ask_about_tables(&mut self) {
        let built = Endgames::pieces_in(&self.shelf.folder);
        self.show(Dialog::Endgames { built, is_building: self.building.is_some() });
    }

    pub(super) fn build_tables(&mut self, pieces: u32) {
        self.building = Some(self.launch(Task::BuildTables(pieces)));
    }

    pub(super) fn tables_were_built(&mut self, built: Result<(), Text>) {
        match built {
            Ok(()) => self.announce(text!("endgames-ready")),
            Err(why) => self.effects.push(Effect::Warn(why)),
        }
        if matches!(self.dialog, Some(Dialog::Endgames { .. })) {
            self.ask_about_tables();
        }
    }

    /// Builds a table again if a job has found it damaged. That is tried once.
    pub(super) fn mend_tables(&mut self) {
        let damaged = self.shelf.read.try_lock().ok().and_then(|read| read.as_ref()?.0.damaged());
        if let Some(pieces) = damaged.filter(|_| self.building.is_none() && !self.has_mended_tables)
        {
            self.has_mended_tables = true;
            self.effects.push(Effect::Warn(text!("endgames-damaged")));
            self.build_tables(pieces);
        }
    }
}
