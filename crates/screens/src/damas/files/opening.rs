//! Opening a file: to recover a game, for the library, or for its problems.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use draughts::pdn::Remark;
use messages::{Text, text};
use phrases::remarks_text;

use super::forms::{OpenForm, PickForm, Purpose};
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
    /// What is typed in the library's search, until its dialog closes.
    search: Option<String>,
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

    /// Reads the library's file again, or asks for one if there is none.
    pub fn reopen_library(&mut self, context: &mut Context) {
        self.ask(Purpose::Library, context);
        let remembered = context.preferences.library.as_deref().map(PathBuf::from);
        if let Some(path) = remembered.filter(|path| path.is_file()) {
            self.read(path, context);
        }
    }

    /// Notes what is typed in the search of a list, if that is the whole library.
    pub fn note_search(&mut self, typed: String, context: &Context) {
        if let Some(Dialog::Pick(PickForm { games, purpose: Purpose::Library, here: None, .. })) =
            context.dialogs.current()
            && games.is_the_library_of(&context.preferences)
        {
            self.search = Some(typed);
        }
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

    /// Stops the job if its dialog has gone, and remembers the search of a list that has.
    pub fn settle(&mut self, context: &mut Context) {
        let is_listing = matches!(context.dialogs.current(), Some(Dialog::Pick(_)));
        if let Some(search) = self.search.take_if(|_| !is_listing) {
            context
                .preferences
                .change(move |preferences| preferences.library_search.clone_from(&search));
        }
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
        if purpose == Purpose::Library && !games.is_the_library_of(&context.preferences) {
            let path = games.path.to_str().map(str::to_owned);
            context.preferences.change(move |preferences| {
                preferences.library.clone_from(&path);
                preferences.library_search.clear();
            });
        }
        if purpose == Purpose::Problems {
            context.problems = Some(Arc::clone(&games));
        }
        // A lone game gives its own remarks as it is opened.
        let mut remarks = games.remarks().to_vec();
        remarks.retain(|remark| has_several || !matches!(remark, Remark::InGames { .. }));
        if let Some(remarks) = remarks_text(&remarks) {
            context.warn(text!("file-remarks", file = games.name(), remarks = remarks));
        }
        let list = list(games, purpose, context);
        if has_several {
            context.dialogs.show(Dialog::Pick(list));
            Ok(None)
        } else {
            open_game(list, 0, context).map(Some)
        }
    }
}

/// Where one of a list's games leads, or why it cannot be opened.
pub fn open_game(list: PickForm, place: usize, context: &mut Context) -> Result<Destination, Text> {
    let PickForm { games, purpose, here, .. } = list;
    let saved = games.game(place)?;
    if let Some(remarks) = remarks_text(saved.record.remarks()) {
        let file = games.name();
        context.warn(text!("game-remarks", file = file, game = place + 1, remarks = remarks));
    }
    Ok(match purpose {
        Purpose::Recover => Destination::Open(Box::new(saved), None),
        Purpose::Library => {
            let cursor = saved.record.game().positions().position(|own| Some(own) == here);
            Subject { cursor: cursor.unwrap_or(0), ..Subject::new(saved.record, Tab::Library) }
                .into()
        }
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

/// A list of every game of a file. That of the library has the last search.
pub fn list(games: Arc<GameList>, purpose: Purpose, context: &Context) -> PickForm {
    let is_remembered =
        purpose == Purpose::Library && games.is_the_library_of(&context.preferences);
    let search =
        if is_remembered { context.preferences.library_search.clone() } else { String::new() };
    PickForm { games, purpose, search, here: None, solved: context.profile.solved.clone() }
}
