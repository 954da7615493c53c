//! Saving a game, exporting it, and saving a picture.

use std::path::{Path, PathBuf};

use draughts::Side;
use draughts::pdn::Record;
use messages::{Text, text};
use phrases::ToText;

use super::dialog::Next;
use super::table::Backing;
use super::{Damas, Dialog, SaveForm, Saving, appending, dam, paths};

impl Damas {
    pub(super) fn ask_for_name(&mut self, saving: Saving, next: Option<Next>) {
        let record = self.record_for(&saving);
        let tags = record.as_ref().map(Record::tags);
        let words =
            tags.map(|tags| [tags.player(Side::Black), tags.player(Side::White), tags.get("Date")]);
        let name = paths::suggestion(&words.unwrap_or_default().map(Option::unwrap_or_default));
        let folder = self.saving_folder();
        self.show(Dialog::Save(SaveForm { saving, folder, name, error: None, next }));
    }

    /// The folder last saved in, while it exists and is not the hidden one, or else the usual one.
    pub(super) fn saving_folder(&self) -> PathBuf {
        let last = self.preferences.folder.as_deref().map(PathBuf::from);
        last.filter(|folder| folder.is_dir() && *folder != self.store.earlier_games_folder())
            .unwrap_or_else(|| self.store.games_folder())
    }

    /// Writes under the name that was typed, asking first if a file has it.
    pub(super) fn save_as(&mut self, form: SaveForm, typed: &str) {
        let form = SaveForm { name: typed.to_owned(), error: None, ..form };
        match paths::to_write(typed, form.saving.endings(), &form.folder, self.store.home()) {
            Ok(path) if !path.is_file() => self.write_file(form, &path),
            Ok(path) if self.can_add_to(&form.saving, &path) => self.show(Dialog::Add(form, path)),
            Ok(path) => self.show(Dialog::Overwrite(form, path)),
            Err(why) => self.show(Dialog::Save(SaveForm { error: Some(why), ..form })),
        }
    }

    /// A `.dam` holds one game, so only a PDN is added to.
    fn can_add_to(&self, saving: &Saving, path: &Path) -> bool {
        let is_pdn = path.extension().is_some_and(|ending| ending == "pdn");
        is_pdn
            && self
                .record_for(saving)
                .is_some_and(|record| appending::holds_other_games(path, &record))
    }

    /// Writes a file, in place of any that has its name.
    pub(super) fn write_file(&mut self, form: SaveForm, path: &Path) {
        let file = paths::shown_name(path);
        let (written, done) = match (&form.saving, self.record_for(&form.saving)) {
            (Saving::Picture(png), _) => {
                (store::write(path, png), text!("saved-picture", file = file))
            }
            (_, Some(record)) => {
                (store::write(path, record.to_string().as_bytes()), text!("saved", file = file))
            }
            (_, None) => return,
        };
        self.report_write(form, path, written.map(|()| done).map_err(|error| error.to_text()));
    }

    /// Puts the game after those that a file holds.
    pub(super) fn add_to_file(&mut self, form: SaveForm, path: &Path) {
        let Some(record) = self.record_for(&form.saving) else { return };
        let done = text!("added", file = paths::shown_name(path));
        self.report_write(form, path, appending::append(path, &record).map(|()| done));
    }

    /// Tells how a write went, and after a good one goes on to what was waiting for it.
    fn report_write(&mut self, form: SaveForm, path: &Path, outcome: Result<Text, Text>) {
        let done = match outcome {
            Ok(done) => done,
            Err(cause) => {
                let error = text!("cannot-write", file = paths::shown_name(path), cause = cause);
                return self.show(Dialog::Save(SaveForm { error: Some(error), ..form }));
            }
        };
        self.dialog = None;
        self.remember_folder_of(path);
        self.mark_as_saved(&form.saving);
        self.notices.clear();
        self.announce(done);
        if let Some(next) = form.next {
            self.go_on_to(next);
        }
    }

    fn mark_as_saved(&mut self, saving: &Saving) {
        let holds_the_table = match (saving, self.analysis()) {
            (Saving::Picture(_), _) => false,
            (Saving::Export, Some(analysis)) => {
                analysis.is_changed = false;
                analysis.is_of_table
            }
            (Saving::Game | Saving::Export, _) => true,
        };
        if holds_the_table {
            self.keep_notes();
            if let Some(table) = &mut self.table {
                table.backing = Backing::Saved;
            }
        }
    }

    fn record_for(&self, saving: &Saving) -> Option<Record> {
        match saving {
            Saving::Game => self.table.as_ref().map(dam::record_with_place),
            Saving::Export | Saving::Picture(_) => self.record(),
        }
    }

    fn remember_folder_of(&mut self, file: &Path) {
        let folder = file.parent().and_then(Path::to_str).map(str::to_owned);
        if folder != self.preferences.folder {
            self.preferences.change(move |preferences| preferences.folder.clone_from(&folder));
        }
    }
}
