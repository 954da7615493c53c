//! Opening a file: to recover a game, for the library, or for its problems.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use draughts::pdn::Remark;
use messages::{Text, text};
use phrases::remarks_text;

use super::forms::{OpenForm, Purpose};
use super::game_list::GameList;
use super::{paths, saving};
use crate::damas::analysis::action::Tab;
use crate::damas::context::Context;
use crate::damas::destination::{Destination, Subject, Tool};
use crate::damas::dialog::Dialog;
use crate::damas::exercise::course::Course;
use crate::shell::{JobSlot, Report};

/// The dialogs that ask for a file and for one of its games, and the job that reads it.
#[derive(Default)]
pub struct Opener {
    /// The file named in the dialog.
    reading: JobSlot<Result<Option<GameList>, Text>>,
    last_opened: Option<PathBuf>,
}

impl Opener {
    /// Asks for a file.
    pub fn ask(&self, purpose: Purpose, context: &mut Context) {
        let folder = saving::folder(context);
        // A file from elsewhere is offered again, without its folder becoming the place to save in.
        let listed = folders_listed_with(&folder, context);
        let is_listed = |file: &Path| listed.iter().any(|folder| file.parent() == Some(folder));
        let elsewhere = self.last_opened.as_deref().filter(|file| !is_listed(file));
        let name = elsewhere.and_then(Path::to_str).unwrap_or_default().to_owned();
        show_folder(purpose, folder, name, context);
    }

    /// Opens the file or the folder whose name was typed.
    pub fn open_named(&mut self, form: OpenForm, typed: &str, context: &mut Context) {
        let folders = folders_listed_with(&form.folder, context);
        match paths::to_read(typed, &folders, context.store.home()) {
            Ok(folder) if folder.is_dir() => {
                show_folder(form.purpose, folder, String::new(), context)
            }
            Ok(path) => self.read(path, context),
            Err(why) => refuse(OpenForm { name: typed.to_owned(), ..form }, why, context),
        }
    }

    /// Starts to read a file, in the dialog that will show its error if it has one.
    pub fn read(&mut self, path: PathBuf, context: &mut Context) {
        let purpose = match context.dialogs.current() {
            None => Purpose::Recover,
            Some(Dialog::Open(form)) => form.purpose,
            Some(_) => return,
        };
        let path = std::path::absolute(&path).unwrap_or(path);
        let folder = match path.parent() {
            Some(own) if own.is_dir() && own != context.store.earlier_games_folder() => {
                own.to_owned()
            }
            _ => saving::folder(context),
        };
        let name = store::shown_name(&path);
        let form = form(purpose, folder, name.clone(), context);
        if purpose.checks_ending() && !paths::is_game_file(&path) {
            return refuse(form, text!("open-wrong-ending", file = name), context);
        }
        context.dialogs.show(Dialog::Open(OpenForm { busy: true, ..form }));
        context.run(self.reading.start(move |monitor| GameList::read(path, monitor)));
    }

    /// Stops the job if its dialog has gone.
    pub fn settle(&mut self, context: &Context) {
        if !matches!(context.dialogs.current(), Some(Dialog::Open(OpenForm { busy: true, .. }))) {
            self.reading.cancel();
        }
    }

    /// Takes the result of its job. A file with one game is opened at once.
    pub fn receive(&mut self, report: &Report, context: &mut Context) -> Option<Destination> {
        let read = self.reading.finish(report)?.transpose()?;
        let Dialog::Open(form) = context.dialogs.current()?.clone() else { return None };
        match read.and_then(|games| self.open_list(Arc::new(games), form.purpose, context)) {
            Ok(destination) => destination,
            Err(why) => {
                refuse(form, why, context);
                None
            }
        }
    }

    fn open_list(
        &mut self,
        games: Arc<GameList>,
        purpose: Purpose,
        context: &mut Context,
    ) -> Result<Option<Destination>, Text> {
        self.last_opened = Some(games.path.clone());
        let has_several = games.listings.len() > 1;
        if purpose == Purpose::Library || (purpose == Purpose::Recover && has_several) {
            context.library = Some(Arc::clone(&games));
        }
        // A lone game gives its own remarks as it is opened.
        let mut remarks = games.remarks().to_vec();
        remarks.retain(|remark| has_several || !matches!(remark, Remark::InGames { .. }));
        if let Some(remarks) = remarks_text(&remarks) {
            context.warn(text!("file-remarks", file = games.name(), remarks = remarks));
        }
        if has_several {
            context.dialogs.show(Dialog::Pick(games, purpose));
            Ok(None)
        } else {
            open_game(games, 0, purpose, context).map(Some)
        }
    }
}

/// Where one of a list's games leads, or why it cannot be opened.
pub fn open_game(
    games: Arc<GameList>,
    place: usize,
    purpose: Purpose,
    context: &mut Context,
) -> Result<Destination, Text> {
    let saved = games.game(place)?;
    if let Some(remarks) = remarks_text(saved.record.remarks()) {
        let file = games.name();
        context.warn(text!("game-remarks", file = file, game = place + 1, remarks = remarks));
    }
    Ok(match purpose {
        Purpose::Recover => Destination::Open(Box::new(saved), None),
        Purpose::Library => Subject::new(saved.record, Tab::Library).into(),
        Purpose::Problems => Destination::Tool(Tool::Exercise(Course::Problems(games), place)),
    })
}

/// Shows the dialog with a folder's games, and a name in its field.
pub fn show_folder(purpose: Purpose, folder: PathBuf, name: String, context: &mut Context) {
    context.dialogs.show(Dialog::Open(form(purpose, folder, name, context)));
}

fn form(purpose: Purpose, folder: PathBuf, name: String, context: &Context) -> OpenForm {
    let files = paths::games_in(&folders_listed_with(&folder, context));
    OpenForm { purpose, folder, files, name, error: None, busy: false }
}

fn refuse(form: OpenForm, why: Text, context: &mut Context) {
    context.dialogs.show(Dialog::Open(OpenForm { error: Some(why), busy: false, ..form }));
}

/// The folder that games are saved in also shows those in the hidden one of earlier releases.
fn folders_listed_with(folder: &Path, context: &Context) -> Vec<PathBuf> {
    let mut folders = vec![folder.to_owned()];
    if folder == saving::folder(context) || folder == context.store.games_folder() {
        folders.push(context.store.earlier_games_folder());
    }
    folders
}
