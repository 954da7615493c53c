//! Saving, exporting and recovering a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use draughts::Side;
use messages::{Text, text};

use super::dialog::{Next, Recovered};
use super::job::Task;
use super::study::Course;
use super::{Collection, Damas, Dialog, OpenForm, Purpose, SaveForm, Saving, dam, paths};

impl Damas {
    pub(super) fn ask_for_name(&mut self, saving: Saving, next: Option<Next>) {
        let table = self.table.as_ref().filter(|_| saving == Saving::Game);
        let record = table.map(|table| dam::record(table, false)).or_else(|| self.record());
        let words = record
            .as_ref()
            .map(|record| record.tags())
            .map(|tags| [tags.player(Side::Black), tags.player(Side::White), tags.get("Date")]);
        let name = paths::suggestion(&words.unwrap_or_default().map(Option::unwrap_or_default));
        let drops_moves = table.is_some_and(|table| table.can_redo());
        self.show(Dialog::Save(SaveForm {
            saving,
            drops_moves,
            folder: self.folder(),
            name,
            error: None,
            next,
        }));
    }

    pub(super) fn ask_to_open(&mut self, purpose: Purpose) {
        // An archive from elsewhere is offered again, without becoming the place to save in.
        let folder = self.folder();
        let elsewhere = self.last_opened.as_deref().filter(|file| file.parent() != Some(&folder));
        let name = elsewhere.and_then(Path::to_str).unwrap_or_default().to_owned();
        self.show(Dialog::Open(OpenForm::new(purpose, folder, name)));
    }

    /// The folder last saved in, while it exists, or else the usual one.
    fn folder(&self) -> PathBuf {
        let last = self.preferences.folder.as_deref().map(PathBuf::from);
        last.filter(|folder| folder.is_dir()).unwrap_or_else(|| self.store.games_folder())
    }

    fn remember_folder_of(&mut self, file: &Path) {
        let folder = file.parent().and_then(Path::to_str).map(str::to_owned);
        if folder != self.preferences.folder {
            self.preferences.change(move |preferences| preferences.folder.clone_from(&folder));
        }
    }

    pub(super) fn change_folder(&mut self, folder: PathBuf, name: String) {
        match self.dialog.clone() {
            Some(Dialog::Save(form)) => {
                self.show(Dialog::Save(SaveForm { folder, name, error: None, ..form }))
            }
            Some(Dialog::Open(form)) => {
                self.show(Dialog::Open(OpenForm::new(form.purpose, folder, name)))
            }
            _ => {}
        }
    }

    pub(super) fn submit_name(&mut self, typed: &str) {
        let name = typed.to_owned();
        match self.dialog.clone() {
            Some(Dialog::Save(form)) => {
                let form = SaveForm { name, error: None, ..form };
                match paths::to_write(typed, form.saving.endings(), &form.folder, self.store.home())
                {
                    Ok(path) if path.is_file() => self.show(Dialog::Overwrite(form, path)),
                    Ok(path) => self.write_file(form, &path),
                    Err(why) => self.show(Dialog::Save(SaveForm { error: Some(why), ..form })),
                }
            }
            Some(Dialog::Open(form)) => {
                match paths::to_read(typed, &form.folder, self.store.home()) {
                    Ok(folder) if folder.is_dir() => self.change_folder(folder, String::new()),
                    Ok(path) => self.read_file(path),
                    Err(why) => self.show(Dialog::Open(OpenForm {
                        name,
                        error: Some(why),
                        busy: false,
                        ..form
                    })),
                }
            }
            _ => {}
        }
    }

    pub(super) fn write_file(&mut self, form: SaveForm, path: &Path) {
        let file = paths::shown_name(path);
        let (bytes, done) = match &form.saving {
            Saving::Picture(png) => {
                (Some(png.to_vec()), text!("saved-picture", file = file.as_str()))
            }
            saving => {
                let game = || self.table.as_ref().map(|table| dam::record(table, false));
                let record = if *saving == Saving::Game { game() } else { self.record() };
                (
                    record.map(|record| record.to_string().into_bytes()),
                    text!("saved", file = file.as_str()),
                )
            }
        };
        let Some(bytes) = bytes else { return };
        if let Err(error) = store::write(path, &bytes) {
            let error = Some(text!("cannot-write", file = file, cause = Text::from(&error)));
            return self.show(Dialog::Save(SaveForm { error, ..form }));
        }
        self.dialog = None;
        self.remember_folder_of(path);
        self.notices.clear();
        self.announce(done);
        if let Some(analysis) = self.analysis().filter(|_| form.saving == Saving::Export) {
            analysis.is_changed = false;
        }
        if let Some(next) = form.next {
            self.go_on_to(next);
        }
    }

    /// Starts to read a file, in the dialog that will show its error if it has one.
    pub(super) fn read_file(&mut self, path: PathBuf) {
        let purpose = match &self.dialog {
            None => Purpose::Recover,
            Some(Dialog::Open(form)) => form.purpose,
            Some(_) => return,
        };
        let path = std::path::absolute(&path).unwrap_or(path);
        let folder = path
            .parent()
            .filter(|folder| folder.is_dir())
            .map_or_else(|| self.folder(), Path::to_owned);
        self.show(Dialog::Open(OpenForm {
            busy: true,
            ..OpenForm::new(purpose, folder, paths::shown_name(&path))
        }));
        self.begin(Task::Read(path));
    }

    pub(super) fn file_was_read(&mut self, read: Result<Collection, Text>) {
        let Some(Dialog::Open(form)) = self.dialog.clone() else { return };
        let opened = read.map(Arc::new).and_then(|games| {
            self.last_opened = Some(games.path.clone());
            if form.purpose == Purpose::Library
                || form.purpose == Purpose::Recover && games.listings.len() > 1
            {
                self.library = Some(Arc::clone(&games));
                self.analysis_moved();
            }
            if games.listings.len() == 1 {
                return self.open_game(games, 0, form.purpose);
            }
            self.show(Dialog::Pick(games, form.purpose));
            Ok(())
        });
        if let Err(why) = opened {
            self.show(Dialog::Open(OpenForm { error: Some(why), busy: false, ..form }));
        }
    }

    /// A bad game cannot be picked; its row already says why.
    pub(super) fn pick_game(&mut self, index: usize) {
        if let Some(Dialog::Pick(games, purpose)) = self.dialog.clone() {
            self.open_game(games, index, purpose).ok();
        }
    }

    /// The game on the board is touched only once the new one is known to be good.
    fn open_game(
        &mut self,
        games: Arc<Collection>,
        index: usize,
        purpose: Purpose,
    ) -> Result<(), Text> {
        let record = games.record(index)?;
        match purpose {
            Purpose::Recover => self.leave_for(Next::Open(Recovered(Box::new(dam::read(record)?)))),
            Purpose::Library => self.browse(record),
            Purpose::Problems => self.take_course(&Course::Problems(games), Some(index)),
        }
        Ok(())
    }
}

impl OpenForm {
    fn new(purpose: Purpose, folder: PathBuf, name: String) -> Self {
        Self { purpose, files: paths::games_in(&folder), folder, name, error: None, busy: false }
    }
}
