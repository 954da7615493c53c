//! Opening a file: to recover a game, for the library, or for its problems.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use draughts::pdn::Remark;
use messages::{Text, text};
use phrases::remarks_text;

use super::dialog::{Next, Recovered};
use super::job::Task;
use super::study::Course;
use super::{Collection, Damas, Dialog, Effect, OpenForm, Purpose, dam, paths};

impl Damas {
    pub(super) fn ask_to_open(&mut self, purpose: Purpose) {
        // An archive from elsewhere is offered again, without becoming the place to save in.
        let folder = self.saving_folder();
        let listed = self.folders_listed_with(&folder);
        let is_listed = |file: &Path| listed.iter().any(|folder| file.parent() == Some(folder));
        let elsewhere = self.last_opened.as_deref().filter(|file| !is_listed(file));
        let name = elsewhere.and_then(Path::to_str).unwrap_or_default().to_owned();
        self.show(Dialog::Open(self.open_form(purpose, folder, name)));
    }

    pub(super) fn open_form(&self, purpose: Purpose, folder: PathBuf, name: String) -> OpenForm {
        let files = paths::games_in(&self.folders_listed_with(&folder));
        OpenForm { purpose, folder, files, name, error: None, busy: false }
    }

    /// The folder that games are saved in also shows those in the hidden one of earlier releases.
    fn folders_listed_with(&self, folder: &Path) -> Vec<PathBuf> {
        let mut folders = vec![folder.to_owned()];
        if folder == self.saving_folder() || folder == self.store.games_folder() {
            folders.push(self.store.earlier_games_folder());
        }
        folders
    }

    /// Opens the file or the folder whose name was typed.
    pub(super) fn open_named(&mut self, form: OpenForm, typed: &str) {
        let folders = self.folders_listed_with(&form.folder);
        match paths::to_read(typed, &folders, self.store.home()) {
            Ok(folder) if folder.is_dir() => {
                self.show(Dialog::Open(self.open_form(form.purpose, folder, String::new())));
            }
            Ok(path) => self.read_file(path),
            Err(why) => self.refuse_to_open(OpenForm { name: typed.to_owned(), ..form }, why),
        }
    }

    fn refuse_to_open(&mut self, form: OpenForm, why: Text) {
        self.show(Dialog::Open(OpenForm { error: Some(why), busy: false, ..form }));
    }

    /// Starts to read a file, in the dialog that will show its error if it has one.
    pub(super) fn read_file(&mut self, path: PathBuf) {
        let purpose = match &self.dialog {
            None => Purpose::Recover,
            Some(Dialog::Open(form)) => form.purpose,
            Some(_) => return,
        };
        let path = std::path::absolute(&path).unwrap_or(path);
        let is_shown =
            |folder: &&Path| folder.is_dir() && *folder != self.store.earlier_games_folder();
        let folder =
            path.parent().filter(is_shown).map_or_else(|| self.saving_folder(), Path::to_owned);
        let name = paths::shown_name(&path);
        let form = self.open_form(purpose, folder, name.clone());
        if purpose.checks_ending() && !paths::is_game_file(&path) {
            return self.refuse_to_open(form, text!("open-wrong-ending", file = name));
        }
        self.show(Dialog::Open(OpenForm { busy: true, ..form }));
        self.begin(Task::Read(path));
    }

    pub(super) fn file_was_read(&mut self, read: Result<Collection, Text>) {
        let Some(Dialog::Open(form)) = self.dialog.clone() else { return };
        if let Err(why) = read.and_then(|games| self.open_collection(Arc::new(games), form.purpose))
        {
            self.refuse_to_open(form, why);
        }
    }

    fn open_collection(&mut self, games: Arc<Collection>, purpose: Purpose) -> Result<(), Text> {
        self.last_opened = Some(games.path.clone());
        let has_several = games.listings.len() > 1;
        if purpose == Purpose::Library || purpose == Purpose::Recover && has_several {
            self.library = Some(Arc::clone(&games));
            self.analysis_moved();
        }
        // A lone game is opened at once, and gives its own remarks then.
        let mut remarks = games.remarks.clone();
        remarks.retain(|remark| has_several || !matches!(remark, Remark::InGames { .. }));
        if let Some(remarks) = remarks_text(&remarks) {
            let file = paths::shown_name(&games.path);
            self.effects.push(Effect::Warn(text!("file-remarks", file = file, remarks = remarks)));
        }
        if !has_several {
            return self.open_game(games, 0, purpose);
        }
        self.show(Dialog::Pick(games, purpose));
        Ok(())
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
        if purpose == Purpose::Finished {
            // The game asked for may be the one on the board, with notes that its file lacks.
            self.keep_notes();
        }
        let saved = games.game(index)?;
        if let Some(remarks) = remarks_text(saved.record.remarks()) {
            let file = paths::shown_name(games.files.get(index).unwrap_or(&games.path));
            let warning = text!("game-remarks", file = file, game = index + 1, remarks = remarks);
            self.effects.push(Effect::Warn(warning));
        }
        match purpose {
            Purpose::Recover | Purpose::Finished => {
                let mut table = dam::read(saved);
                table.archive = games.files.get(index).cloned();
                self.leave_for(Next::Open(Recovered(Box::new(table))));
            }
            Purpose::Library => self.browse(saved.record),
            Purpose::Problems => self.take_course(&Course::Problems(games), Some(index)),
        }
        Ok(())
    }
}
