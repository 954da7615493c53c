//! The endgame tables: read or built when a job first needs them, and built further on request.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use draughts_engine::Endgames;
use draughts_study::tables;
use messages::{Text, text};
use phrases::ToText;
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

    /// Every table that has been built, once the unasked ones have. It takes seconds the first
    /// time, unless the watcher stops it.
    pub fn with_unasked(&self, watcher: impl Fn(f64) -> bool + Sync) -> Endgames {
        let at_hand = self.tables(Endgames::MOST_PIECES);
        if at_hand.pieces() >= tables::UNASKED_PIECES {
            return at_hand;
        }
        // Another job or program may have built them since they were read.
        let mut completed = Endgames::open(&self.folder, Endgames::MOST_PIECES);
        // Nobody asked for them, and they serve from memory if they cannot be kept.
        tables::complete(&mut completed, watcher).ok();
        self.share(completed.clone());
        completed
    }

    /// Hands tables to later jobs, unless another build has given them more meanwhile.
    fn share(&self, built: Endgames) {
        let mut read = self.lock();
        if read.as_ref().is_none_or(|(known, _)| known.pieces() <= built.pieces()) {
            *read = Some((built, Endgames::MOST_PIECES));
        }
    }

    /// Builds what is missing, while other jobs go on with what there was.
    pub fn build(&self, pieces: u32, watcher: impl Fn(f64) -> bool + Sync) -> Result<(), Text> {
        let mut tables = Endgames::open(&self.folder, Endgames::MOST_PIECES);
        let built = tables.build(pieces, watcher);
        self.share(tables);
        built.map_err(|error| {
            text!(
                "endgames-unwritten",
                folder = self.folder.as_path(),
                cause = FileError::from(error).to_text()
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
