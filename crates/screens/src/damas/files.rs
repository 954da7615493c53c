//! Saving, exporting and recovering a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use messages::{Text, text};

use super::dialog::{Next, Recovered};
use super::job::Task;
use super::table::Player;
use super::{Collection, Damas, Dialog, OpenForm, SaveForm, dam, paths};

impl Damas {
    pub(super) fn ask_to_save(&mut self, next: Option<Next>) {
        self.ask_for_name(false, next);
    }

    pub(super) fn ask_to_export(&mut self, next: Option<Next>) {
        self.ask_for_name(true, next);
    }

    fn ask_for_name(&mut self, exporting: bool, next: Option<Next>) {
        let Some(table) = &self.table else { return };
        let [black, white] = table.players.each_ref().map(|player| match player {
            Player::Person(name) => name.as_deref().unwrap_or_default(),
            Player::Computer(_) => dam::COMPUTER_NAME,
        });
        let drops_moves = !exporting && table.can_redo();
        let name =
            paths::suggestion(&[black, white, table.source.tags().get("Date").unwrap_or_default()]);
        self.show(Dialog::Save(SaveForm {
            exporting,
            drops_moves,
            folder: self.folder(),
            name,
            error: None,
            next,
        }));
    }

    pub(super) fn ask_to_open(&mut self) {
        // An archive from elsewhere is offered again, without becoming the place to save in.
        let folder = self.folder();
        let elsewhere = self.last_opened.as_deref().filter(|file| file.parent() != Some(&folder));
        let name = elsewhere.and_then(Path::to_str).unwrap_or_default().to_owned();
        self.show(Dialog::Open(OpenForm::new(folder, name)));
    }

    /// The folder last saved in, while it exists, or else the usual one.
    fn folder(&self) -> PathBuf {
        let last = self.preferences.folder.as_deref().map(PathBuf::from);
        last.filter(|folder| folder.is_dir()).unwrap_or_else(|| self.store.games_folder())
    }

    fn remember_folder_of(&mut self, file: &Path) {
        let folder = file.parent().and_then(Path::to_str).map(str::to_owned);
        if folder != self.preferences.folder {
            self.remember(|preferences| preferences.folder.clone_from(&folder));
        }
    }

    pub(super) fn change_folder(&mut self, folder: PathBuf, name: String) {
        match self.dialog.clone() {
            Some(Dialog::Save(form)) => {
                self.show(Dialog::Save(SaveForm { folder, name, error: None, ..form }))
            }
            Some(Dialog::Open(_)) => self.show(Dialog::Open(OpenForm::new(folder, name))),
            _ => {}
        }
    }

    pub(super) fn submit_name(&mut self, typed: &str) {
        let name = typed.to_owned();
        match self.dialog.clone() {
            Some(Dialog::Save(form)) => {
                let form = SaveForm { name, error: None, ..form };
                match paths::to_write(typed, form.exporting, &form.folder, self.store.home()) {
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
        let Some(table) = &self.table else { return };
        let file = paths::shown_name(path);
        if let Err(error) = store::write(path, dam::write(table, form.exporting).as_bytes()) {
            let error = Some(text!("cannot-write", file = file, cause = Text::from(&error)));
            return self.show(Dialog::Save(SaveForm { error, ..form }));
        }
        self.dialog = None;
        self.remember_folder_of(path);
        self.notices.clear();
        self.announce(text!("saved", file = file));
        if let Some(next) = form.next {
            self.go_on_to(next);
        }
    }

    /// Starts to read a file, in the dialog that will show its error if it has one.
    pub(super) fn read_file(&mut self, path: PathBuf) {
        if !matches!(self.dialog, None | Some(Dialog::Open(_))) {
            return;
        }
        let path = std::path::absolute(&path).unwrap_or(path);
        let folder = path
            .parent()
            .filter(|folder| folder.is_dir())
            .map_or_else(|| self.folder(), Path::to_owned);
        self.show(Dialog::Open(OpenForm {
            busy: true,
            ..OpenForm::new(folder, paths::shown_name(&path))
        }));
        self.begin(Task::Read(path));
    }

    pub(super) fn file_was_read(&mut self, read: Result<Collection, Text>) {
        let Some(Dialog::Open(form)) = self.dialog.clone() else { return };
        let opened = read.and_then(|games| {
            if games.listings.len() == 1 {
                return self.recover(&games, 0);
            }
            self.show(Dialog::Pick(Arc::new(games)));
            Ok(())
        });
        if let Err(why) = opened {
            self.show(Dialog::Open(OpenForm { error: Some(why), busy: false, ..form }));
        }
    }

    /// A bad game cannot be picked; its row already says why.
    pub(super) fn pick_game(&mut self, index: usize) {
        if let Some(Dialog::Pick(games)) = self.dialog.clone() {
            self.recover(&games, index).ok();
        }
    }

    /// The game on the board is touched only once the new one is known to be good.
    fn recover(&mut self, games: &Collection, index: usize) -> Result<(), Text> {
        let table = games.table(index)?;
        self.last_opened = Some(games.path.clone());
        self.leave_for(Next::Open(Recovered(Box::new(table))));
        Ok(())
    }
}

impl OpenForm {
    fn new(folder: PathBuf, name: String) -> Self {
        Self { files: paths::games_in(&folder), folder, name, error: None, busy: false }
    }
}
