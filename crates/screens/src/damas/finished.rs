//! Every game that ends on the board is kept, with whatever is noted on it afterwards.

use messages::text;
use phrases::ToText;
use store::FileError;

use super::job::Task;
use super::{Damas, Effect, dam};

impl Damas {
    /// Keeps the game on the board if it has just ended.
    pub(super) fn keep_if_finished(&mut self) {
        let Some(table) = &mut self.table else { return };
        if table.has_ended || table.game.outcome().is_none() {
            return;
        }
        table.has_ended = true;
        match self.store.add_finished_game(dam::record(table).to_string().as_bytes()) {
            Ok(file) => table.archive = Some(file),
            Err(error) => self.warn_unkept(&error),
        }
    }

    /// Writes a finished game again, now that its notes have changed.
    pub(super) fn keep_finished_notes(&mut self) {
        let Some(table) = &mut self.table else { return };
        let Some(file) = &table.archive else { return };
        if let Err(error) = store::write(file, dam::record(table).to_string().as_bytes()) {
            table.archive = None;
            self.warn_unkept(&error);
        }
    }

    fn warn_unkept(&mut self, error: &FileError) {
        let folder = self.store.finished_folder();
        let warning = text!("finished-unkept", folder = folder.as_path(), cause = error.to_text());
        self.effects.push(Effect::Warn(warning));
    }

    /// Starts to read the finished games, to list them.
    pub(super) fn list_finished(&mut self) {
        let files = self.store.finished_games();
        if files.is_empty() {
            self.notices.clear();
            return self.announce(text!("finished-none"));
        }
        self.begin(Task::ReadFinished(files));
    }
}
