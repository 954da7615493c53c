//! Five-piece tables that are built once for all the tests that are not about building them.

use std::fs;
use std::path::Path;

use draughts_engine::Endgames;
use draughts_study::tables::UNASKED_PIECES;
use store::Store;

use crate::sitting::Sitting;

impl Sitting {
    /// At the idle board, as someone who has studied an ending before.
    pub fn with_tables() -> Self {
        let sitting = Self::new();
        sitting.give_tables();
        sitting
    }

    /// Puts the tables in their folder, which spares the program from building them.
    pub fn give_tables(&self) {
        let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache/recreo/endgames");
        Endgames::open(&built, UNASKED_PIECES).build(UNASKED_PIECES, |_| true).unwrap();
        let folder = Store::under(self.home.path()).endgames_folder();
        fs::create_dir_all(&folder).unwrap();
        for entry in fs::read_dir(built).unwrap().map(Result::unwrap) {
            if entry.path().extension().is_some_and(|extension| extension == "table") {
                fs::copy(entry.path(), folder.join(entry.file_name())).unwrap();
            }
        }
    }
}
