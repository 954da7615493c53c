//! Saving a game, exporting it, and saving a picture or a worksheet.
//!
//! The steps that may write a file give the form back once it is written.

use std::path::{Path, PathBuf};

use draughts::Side;
use draughts::pdn::{self, Decoded, Record};
use draughts_play::appending;
use messages::{Text, text};
use phrases::ToText;
use store::FileError;

use super::forms::Saving;
use super::paths;
use crate::damas::context::Context;
use crate::damas::dialog::{AfterSave, Dialog, SaveForm};
use crate::damas::reply::Reply;

/// Asks for a name, and suggests the game's players and date.
pub fn ask(saving: Saving, record: Option<&Record>, then: AfterSave, context: &mut Context) {
    let words = match record.map(Record::tags) {
        Some(tags) => [tags.player(Side::Black), tags.player(Side::White), tags.get("Date")],
        None => [None; 3],
    };
    let name = store::suggested_name(&words.map(Option::unwrap_or_default));
    ask_with_name(saving, name, then, context);
}

/// Asks for a name, and suggests this one.
pub fn ask_with_name(saving: Saving, name: String, then: AfterSave, context: &mut Context) {
    let form = SaveForm { saving, folder: folder(context), name, error: None, then };
    context.dialogs.show(Dialog::Save(form));
}

/// The folder last saved in, while it exists and is not the hidden one, or else the usual one.
pub fn folder(context: &Context) -> PathBuf {
    let last = context.preferences.folder.as_deref().map(PathBuf::from);
    last.filter(|folder| folder.is_dir() && *folder != context.store.earlier_games_folder())
        .unwrap_or_else(|| context.store.games_folder())
}

/// Asks again, for a name in another folder.
pub fn change_folder(form: SaveForm, folder: PathBuf, name: String, context: &mut Context) {
    context.dialogs.show(Dialog::Save(SaveForm { folder, name, error: None, ..form }));
}

/// Writes under the name that was typed, asking first if a file has it.
pub fn save_as(
    form: SaveForm,
    typed: &str,
    record: Option<&Record>,
    context: &mut Context,
) -> Option<SaveForm> {
    let form = SaveForm { name: typed.to_owned(), error: None, ..form };
    let path = paths::to_write(typed, form.saving.endings(), &form.folder, context.store.home());
    let question = match path {
        Ok(path) if !path.is_file() => return write(form, &path, record, context),
        Ok(path) if record.is_some_and(|record| can_add_to(&path, record)) => {
            Dialog::Add(form, path)
        }
        Ok(path) => Dialog::Overwrite(form, path),
        Err(why) => Dialog::Save(SaveForm { error: Some(why), ..form }),
    };
    context.dialogs.show(question);
    None
}

/// Takes the answer to one of its dialogs.
pub fn reply(
    dialog: Dialog,
    reply: Reply,
    record_for: impl Fn(&Saving) -> Option<Record>,
    context: &mut Context,
) -> Option<SaveForm> {
    match (dialog, reply) {
        (Dialog::Add(form, path), Reply::Accept) => {
            let added = add(&path, &record_for(&form.saving)?);
            let news = text!("added", file = store::shown_name(&path));
            return report(form, &path, added.map(|()| news), context);
        }
        (Dialog::Add(form, path), Reply::Discard)
        | (Dialog::Overwrite(form, path), Reply::Accept) => {
            let record = record_for(&form.saving);
            return write(form, &path, record.as_ref(), context);
        }
        (Dialog::Add(form, _) | Dialog::Overwrite(form, _), _) => {
            context.dialogs.show(Dialog::Save(form));
        }
        (Dialog::Save(SaveForm { then: AfterSave::Return(asker), .. }), Reply::Cancel) => {
            context.dialogs.show(*asker);
        }
        _ => {}
    }
    None
}

/// Whether a file is a PDN with other games than this one. A `.dam` holds only one.
fn can_add_to(path: &Path, record: &Record) -> bool {
    let holds_others = |bytes: Vec<u8>| appending::holds_other_games(&pdn::decode(&bytes), record);
    path.extension().is_some_and(|ending| ending == "pdn")
        && store::read(path).is_ok_and(holds_others)
}

/// Writes a file, in place of any that has its name.
fn write(
    form: SaveForm,
    path: &Path,
    record: Option<&Record>,
    context: &mut Context,
) -> Option<SaveForm> {
    let file = store::shown_name(path);
    let written = match &form.saving {
        Saving::Picture(png) => {
            store::write(path, png).map(|()| text!("saved-picture", file = file))
        }
        Saving::Worksheet(pdf) => {
            store::write(path, pdf).map(|()| text!("worksheet-saved", file = file))
        }
        Saving::Game | Saving::Export | Saving::Stored(_) => {
            store::write(path, record?.to_string().as_bytes()).map(|()| text!("saved", file = file))
        }
    };
    report(form, path, written.map_err(|error| error.to_text()), context)
}

/// Puts a game at the end of a file, in the file's own encoding, or says why it cannot be done.
fn add(path: &Path, record: &Record) -> Result<(), Text> {
    let old = store::read(path).map_err(|error| error.to_text())?;
    let old = Decoded::new(&old);
    let addition = appending::addition(&old.text, record).ok_or_else(|| text!("add-unclosed"))?;
    let bytes = old.followed_by(&addition).ok_or_else(|| text!("add-other-encoding"))?;
    if bytes.len() as u64 > store::MOST_BYTES {
        return Err(FileError::TooLarge.to_text());
    }
    store::write(path, &bytes).map_err(|error| error.to_text())
}

/// Announces the news of a good write, or asks for a name again with the cause of a bad one.
fn report(
    form: SaveForm,
    path: &Path,
    outcome: Result<Text, Text>,
    context: &mut Context,
) -> Option<SaveForm> {
    match outcome {
        Ok(news) => {
            context.dialogs.close();
            remember_folder_of(path, context);
            context.announce_alone(news);
            Some(form)
        }
        Err(cause) => {
            let error = text!("cannot-write", file = store::shown_name(path), cause = cause);
            context.dialogs.show(Dialog::Save(SaveForm { error: Some(error), ..form }));
            None
        }
    }
}

fn remember_folder_of(file: &Path, context: &mut Context) {
    let folder = file.parent().and_then(Path::to_str).map(str::to_owned);
    if folder != context.preferences.folder {
        context.preferences.change(move |preferences| preferences.folder.clone_from(&folder));
    }
}
