//! The tables that a window's jobs share.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use draughts::Position;
use draughts_engine::{Endgames, Level};
use draughts_study::tables;
use messages::{Text, text};
use phrases::ToText;
use store::FileError;

use crate::shell::Monitor;

/// Tables that have been read.
struct Loaded {
    tables: Endgames,
    /// Up to how many pieces were asked for. Those that exist may be fewer.
    asked: u32,
}

/// The tables of one folder, read once for every job. Its clones share them.
#[derive(Clone)]
pub struct EndgameCache {
    folder: PathBuf,
    loaded: Arc<Mutex<Option<Loaded>>>,
}

impl EndgameCache {
    /// Nothing is read until a job asks.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, loaded: Arc::default() }
    }

    /// Up to how many pieces the folder has tables.
    pub fn pieces_built(&self) -> u32 {
        Endgames::pieces_in(&self.folder)
    }

    /// The pieces of a table that a job has found damaged. It never waits for a job.
    pub fn damaged(&self) -> Option<u32> {
        self.loaded.try_lock().ok()?.as_ref()?.tables.damaged()
    }

    /// The tables of up to so many pieces at least, of those that have been built. It may be slow.
    pub fn tables(&self, pieces: u32) -> Endgames {
        let mut loaded = self.lock();
        loaded.take_if(|loaded| loaded.asked < pieces);
        let loaded = loaded.get_or_insert_with(|| Loaded {
            tables: Endgames::open(&self.folder, pieces),
            asked: pieces.max(Endgames::AUTOMATIC_PIECES),
        });
        loaded.tables.clone()
    }

    /// Every table that has been built.
    pub fn all_tables(&self) -> Endgames {
        self.tables(Endgames::MOST_PIECES)
    }

    /// The same, after building the unasked tables if they would help in a position.
    pub(in crate::damas) fn tables_for(&self, position: &Position, monitor: &Monitor) -> Endgames {
        if tables::serve_position(position) {
            self.with_unasked(|_| monitor.is_wanted())
        } else {
            self.all_tables()
        }
    }

    /// The tables that a level plays a position with, which are built first if it needs them.
    pub(in crate::damas) fn tables_for_level(
        &self,
        level: Level,
        position: &Position,
        monitor: &Monitor,
    ) -> Endgames {
        if tables::serve_level(level, position) {
            self.with_unasked(|_| monitor.is_wanted())
        } else {
            self.tables(level.table_pieces())
        }
    }

    /// Every table, after building those that study needs without being asked. That takes seconds
    /// the first time, unless the watcher stops it.
    pub fn with_unasked(&self, watcher: impl Fn(f64) -> bool + Sync) -> Endgames {
        let at_hand = self.all_tables();
        if at_hand.pieces() >= tables::UNASKED_PIECES {
            return at_hand;
        }
        // Another job or program may have built them since they were read.
        let mut completed = Endgames::open(&self.folder, Endgames::MOST_PIECES);
        // Failing to write them is no error: nobody asked for them, and they serve from memory.
        tables::complete(&mut completed, watcher).ok();
        self.share(completed.clone());
        completed
    }

    /// Builds what is missing, while other jobs go on with what there was.
    pub fn build(&self, pieces: u32, watcher: impl Fn(f64) -> bool + Sync) -> Result<(), Text> {
        let mut tables = Endgames::open(&self.folder, Endgames::MOST_PIECES);
        let built = tables.build(pieces, watcher);
        self.share(tables);
        built.map_err(|error| {
            let cause = FileError::from(error).to_text();
            text!("endgames-unwritten", folder = self.folder.as_path(), cause = cause)
        })
    }

    /// Hands tables to later jobs, unless another build has given them more meanwhile.
    fn share(&self, tables: Endgames) {
        let mut loaded = self.lock();
        if loaded.as_ref().is_none_or(|loaded| loaded.tables.pieces() <= tables.pieces()) {
            *loaded = Some(Loaded { tables, asked: Endgames::MOST_PIECES });
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<Loaded>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
