//! The desktop's own file chooser.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};
use messages::{Catalog, Text, text};
use screens::damas::{Event, Purpose};

use super::builder::Builder;

/// What is to be chosen.
#[derive(Clone, Copy)]
pub enum Chooser {
    /// A folder to save in.
    Folder,
    /// A file of games.
    Game(Purpose),
}

impl Chooser {
    /// A button that opens the chooser in a folder, and sends the event for the path chosen.
    pub fn button(
        self,
        folder: &Path,
        builder: &Builder<'_>,
        event: impl Fn(PathBuf) -> Event + 'static,
    ) -> gtk::Button {
        let button = gtk::Button::with_label(&builder.say(match self {
            Self::Folder => text!("folder-change"),
            Self::Game(_) => text!("open-browse"),
        }));
        let sender = builder.sender.clone();
        let send = Rc::new(move |path| sender.send(event(path)));
        let catalog = builder.catalog.clone();
        let folder = folder.to_owned();
        // GTK does not keep a native chooser alive while it is open.
        let open = Cell::new(None);
        button.connect_clicked(move |button| {
            let chooser = self.build(&catalog, &folder);
            chooser.set_transient_for(button.root().and_downcast_ref::<gtk::Window>());
            let send = send.clone();
            chooser.connect_response(move |chooser, response| {
                let path = chooser.file().and_then(|file| file.path());
                if let Some(path) = path.filter(|_| response == gtk::ResponseType::Accept) {
                    send(path);
                }
            });
            chooser.show();
            open.set(Some(chooser));
        });
        button
    }

    fn build(self, catalog: &Catalog, folder: &Path) -> gtk::FileChooserNative {
        let chooser = gtk::FileChooserNative::builder()
            .cancel_label(catalog.say(&text!("cancel")))
            .modal(true);
        let chooser = match self {
            Self::Folder => chooser
                .action(gtk::FileChooserAction::SelectFolder)
                .title(catalog.say(&text!("folder-choose")))
                .accept_label(catalog.say(&text!("folder-select"))),
            Self::Game(purpose) => chooser
                .action(gtk::FileChooserAction::Open)
                .title(catalog.say(&purpose.title()))
                .accept_label(catalog.say(&purpose.verb())),
        };
        let chooser = chooser.build();
        let start = if folder.is_dir() { folder.to_owned() } else { glib::home_dir() };
        chooser.set_current_folder(Some(&gio::File::for_path(start))).ok();
        if let Self::Game(purpose) = self {
            add_filters(&chooser, purpose, catalog);
        }
        chooser
    }
}

fn add_filters(chooser: &gtk::FileChooserNative, purpose: Purpose, catalog: &Catalog) {
    let named = |name: Text| {
        let filter = gtk::FileFilter::new();
        filter.set_name(Some(&catalog.say(&name)));
        filter
    };
    let games = named(text!("open-filter-games"));
    games.add_suffix("dam");
    games.add_suffix("pdn");
    chooser.add_filter(&games);
    if !purpose.checks_ending() {
        let all = named(text!("open-filter-all"));
        all.add_pattern("*");
        chooser.add_filter(&all);
    }
}
