//! The forms that ask for a file's name.

use std::path::Path;

use gtk::prelude::*;
use gtk::{gio, glib};
use messages::{Text, inline, text};
use screens::damas::{Event, OpenForm, SaveForm};

use super::builder::{Body, Builder};
use super::chooser::Chooser;
use crate::widgets::list_rows;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

const LIST_HEIGHT: i32 = 190;
const MOST_ROWS_IN_SIGHT: usize = 7;

/// The form that asks for a name and a folder to write in.
pub fn save_form(form: &SaveForm, builder: &Builder<'_>) -> Body {
    let (entry, field) = name_field(&form.name, form.error.as_ref(), builder);
    let ending = form.saving.endings()[0];
    if form.error.is_none() {
        field.append(&paragraph(
            &builder.say(text!("file-ending", ending = ending)),
            &["caption", "dim"],
        ));
    }
    let typed = entry.clone();
    let change = Chooser::Folder.button(&form.folder, builder, move |folder| Event::Folder {
        folder,
        name: typed.text().into(),
    });
    Body::new(column(12, &[field.as_ref(), folder_row(&form.folder, &change).as_ref()]), 500)
        .focusing(&entry)
}

/// The form that lists a folder's games and asks for one.
pub fn open_form(form: &OpenForm, builder: &Builder<'_>) -> Body {
    let (entry, field) = name_field(&form.name, form.error.as_ref(), builder);
    if form.busy {
        let spinner = gtk::Spinner::builder().spinning(true).build();
        field.append(&row(
            8,
            &[spinner.as_ref(), label(&builder.say(text!("open-reading")), &["dim"]).as_ref()],
        ));
    }
    let browse = Chooser::Game(form.purpose).button(&form.folder, builder, Event::Open);
    let files: gtk::Widget = if form.files.is_empty() {
        centred(paragraph(&builder.say(text!("open-no-files")), &["dim", "well", "empty"])).upcast()
    } else {
        file_list(&form.files, &entry, builder).upcast()
    };
    let content = column(10, &[folder_row(&form.folder, &browse).as_ref(), &files, field.as_ref()]);
    Body::new(content, 520).focusing(&entry)
}

/// The entry, whose text the default button submits, and a column with its heading and error.
fn name_field(name: &str, error: Option<&Text>, builder: &Builder<'_>) -> (gtk::Entry, gtk::Box) {
    let heading = builder.say(text!("file-name"));
    let entry = widgets::entry(name);
    let error = error.map(|error| builder.catalog.say(error));
    let field = widgets::field(&heading, &entry, error.as_deref());
    let typed = entry.clone();
    builder.submit(move || Some(Event::FileName(typed.text().into())));
    (entry, field)
}

fn folder_row(folder: &Path, button: &gtk::Button) -> gtk::Box {
    let shown = match folder.strip_prefix(glib::home_dir()) {
        Ok(inside) => Path::new("~").join(inside),
        Err(_) => folder.to_owned(),
    };
    let path = line(&inline(&shown.to_string_lossy()), &["dim"]);
    path.set_ellipsize(gtk::pango::EllipsizeMode::Start);
    path.set_tooltip_text(Some(&folder.to_string_lossy()));
    let icon = gtk::Image::builder()
        .icon_name("folder-symbolic")
        .accessible_role(gtk::AccessibleRole::Presentation);
    row(8, &[icon.build().as_ref(), path.as_ref(), button.as_ref()])
}

/// A click copies a name into the entry, and a double click opens it.
fn file_list(files: &[String], entry: &gtk::Entry, builder: &Builder<'_>) -> gtk::ScrolledWindow {
    let selection = gtk::SingleSelection::builder().autoselect(false).can_unselect(true).build();
    selection.set_model(Some(
        &files.iter().cloned().map(glib::BoxedAnyObject::new).collect::<gio::ListStore>(),
    ));
    selection.connect_selected_item_notify(glib::clone!(
        #[weak]
        entry,
        move |selection| {
            if let Some(name) = selection.selected_item().and_downcast::<glib::BoxedAnyObject>() {
                entry.set_text(&name.borrow::<String>());
            }
        }
    ));
    let factory =
        list_rows::factory(MOST_ROWS_IN_SIGHT, |name: &String| line(&inline(name), &[]).upcast());
    let list = gtk::ListView::new(Some(selection), Some(factory));
    widgets::name_for_screen_reader(&list, &builder.say(text!("open-files")));
    let sender = builder.sender.clone();
    let files = files.to_vec();
    list.connect_activate(move |_, index| {
        if let Some(name) = files.get(index as usize) {
            sender.send(Event::FileName(name.clone()));
        }
    });
    let scroller = widgets::scroller(&list, LIST_HEIGHT);
    scroller.add_css_class("well");
    scroller
}
