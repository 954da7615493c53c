//! The buttons that open the desktop's own file chooser.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Event, Purpose};

use super::builder::Builder;
use crate::widgets::file_chooser::FileChooser;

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
        button.connect_clicked(move |button| {
            let send = send.clone();
            self.describe(&catalog)
                .show(&folder, button, move |path| path.into_iter().for_each(&*send));
        });
        button
    }

    fn describe(self, catalog: &Catalog) -> FileChooser {
        let mut filters = Vec::new();
        let (action, title, accept) = match self {
            Self::Folder => (
                gtk::FileChooserAction::SelectFolder,
                text!("folder-choose"),
                text!("folder-select"),
            ),
            Self::Game(purpose) => {
                let games = vec!["*.dam".to_owned(), "*.pdn".to_owned()];
                filters.push((catalog.say(&text!("open-filter-games")), games));
                if !purpose.checks_ending() {
                    filters.push((catalog.say(&text!("open-filter-all")), vec!["*".to_owned()]));
                }
                (gtk::FileChooserAction::Open, purpose.title(), purpose.verb())
            }
        };
        FileChooser {
            action,
            title: catalog.say(&title),
            accept: catalog.say(&accept),
            cancel: catalog.say(&text!("cancel")),
            name: None,
            filters,
        }
    }
}
