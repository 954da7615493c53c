//! The forms that ask for a file's name.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};
use messages::{Catalog, Text, inline, text};
use screens::damas::{Event, OpenForm, Purpose, SaveForm};

use super::{Body, Builder};
use crate::widgets::list_rows;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

pub(super) fn save_form(form: &SaveForm, builder: &Builder<'_>) -> Body {
    let (entry, field) = name_field(&form.name, form.error.as_ref(), builder);
    let ending = form.saving.endings()[0];
    if form.error.is_none() {
        field.append(&paragraph(
            &builder.say(text!("file-ending", ending = ending)),
            &["caption", "dim"],
        ));
    }
    let typed = entry.clone();
    let change = chooser_button(Chooser::Folder, &form.folder, builder, move |folder| {
        Event::Folder { folder, name: typed.text().into() }
    });
    Body::new(column(12, &[field.as_ref(), folder_row(&form.folder, &change).as_ref()]), 500)
        .focusing(&entry)
}

pub(super) fn open_form(form: &OpenForm, builder: &Builder<'_>) -> Body {
    let (entry, field) = name_field(&form.name, form.error.as_ref(), builder);
    if form.busy {
        let spinner = gtk::Spinner::builder().spinning(true).build();
        field.append(&row(
            8,
            &[spinner.as_ref(), label(&builder.say(text!("open-reading")), &["dim"]).as_ref()],
        ));
    }
    let browse = chooser_button(Chooser::Game(form.purpose), &form.folder, builder, Event::Open);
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
    widgets::name_for_screen_reader(&entry, &heading);
    let field = column(6, &[label(&heading, &["heading"]).as_ref(), entry.as_ref()]);
    if let Some(error) = error.map(|error| builder.catalog.say(error)) {
        entry.add_css_class("error");
        entry.update_property(&[gtk::accessible::Property::Description(&error)]);
        field.append(&widgets::short_paragraph(&error, &["problem"], 5));
    }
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
    let factory = list_rows::factory(|name: &String| line(&inline(name), &[]).upcast());
    let list = gtk::ListView::new(Some(selection), Some(factory));
    widgets::name_for_screen_reader(&list, &builder.say(text!("open-files")));
    let (sender, files) = (builder.sender.clone(), files.to_vec());
    list.connect_activate(move |_, index| {
        files.get(index as usize).inspect(|&name| sender.send(Event::FileName(name.clone())));
    });
    let scroller = widgets::scroller(&list, 170);
    scroller.add_css_class("well");
    scroller
}

#[derive(Clone, Copy)]
enum Chooser {
    Folder,
    Game(Purpose),
}

/// A button that opens the desktop's own file chooser.
fn chooser_button(
    kind: Chooser,
    folder: &Path,
    builder: &Builder<'_>,
    event: impl Fn(PathBuf) -> Event + 'static,
) -> gtk::Button {
    let button = gtk::Button::with_label(&builder.say(match kind {
        Chooser::Folder => text!("folder-change"),
        Chooser::Game(_) => text!("open-browse"),
    }));
    let (catalog, sender, folder, event) =
        (builder.catalog.clone(), builder.sender.clone(), folder.to_owned(), Rc::new(event));
    // GTK does not keep a native chooser alive while it is open.
    let open = Cell::new(None);
    button.connect_clicked(move |button| {
        let chooser = kind.build(&catalog, &folder);
        chooser.set_transient_for(button.root().and_downcast_ref::<gtk::Window>());
        let (sender, event) = (sender.clone(), event.clone());
        chooser.connect_response(move |chooser, response| {
            let path = chooser.file().and_then(|file| file.path());
            if let Some(path) = path.filter(|_| response == gtk::ResponseType::Accept) {
                sender.send(event(path));
            }
        });
        chooser.show();
        open.set(Some(chooser));
    });
    button
}

impl Chooser {
    fn build(self, catalog: &Catalog, folder: &Path) -> gtk::FileChooserNative {
        let (action, title, accept) = match self {
            Self::Folder => (
                gtk::FileChooserAction::SelectFolder,
                text!("folder-choose"),
                text!("folder-select"),
            ),
            Self::Game(purpose) => (gtk::FileChooserAction::Open, purpose.title(), purpose.verb()),
        };
        let chooser = gtk::FileChooserNative::builder()
            .action(action)
            .title(catalog.say(&title))
            .accept_label(catalog.say(&accept))
            .cancel_label(catalog.say(&text!("cancel")))
            .modal(true)
            .build();
        let start = if folder.is_dir() { folder.to_owned() } else { glib::home_dir() };
        chooser.set_current_folder(Some(&gio::File::for_path(start))).ok();
        if let Self::Game(purpose) = self {
            let games = gtk::FileFilter::new();
            games.set_name(Some(&catalog.say(&text!("open-filter-games"))));
            games.add_suffix("dam");
            games.add_suffix("pdn");
            chooser.add_filter(&games);
            if !purpose.checks_ending() {
                let all = gtk::FileFilter::new();
                all.set_name(Some(&catalog.say(&text!("open-filter-all"))));
                all.add_pattern("*");
                chooser.add_filter(&all);
            }
        }
        chooser
    }
}
