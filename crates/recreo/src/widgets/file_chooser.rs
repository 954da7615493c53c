//! The desktop's own file chooser.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use gtk::prelude::*;
use gtk::{gio, glib};

/// What a chooser says and looks for.
pub struct FileChooser {
    /// Whether it opens a file, saves one or picks a folder.
    pub action: gtk::FileChooserAction,
    /// Its heading.
    pub title: String,
    /// The words of its two buttons.
    pub accept: String,
    pub cancel: String,
    /// The name that it suggests for a new file.
    pub name: Option<String>,
    /// The kinds of file to list, each with its name and its patterns.
    pub filters: Vec<(String, Vec<String>)>,
}

impl FileChooser {
    /// Opens it in a folder, over a widget's window. The answer has no path if it is cancelled.
    pub fn show(
        self,
        folder: &Path,
        over: &impl IsA<gtk::Widget>,
        answer: impl Fn(Option<PathBuf>) + 'static,
    ) {
        let chooser = gtk::FileChooserNative::builder()
            .action(self.action)
            .title(self.title)
            .accept_label(self.accept)
            .cancel_label(self.cancel)
            .modal(true)
            .build();
        chooser.set_transient_for(over.root().and_downcast_ref::<gtk::Window>());
        let start = if folder.is_dir() { folder.to_owned() } else { glib::home_dir() };
        chooser.set_current_folder(Some(&gio::File::for_path(start))).ok();
        if let Some(name) = &self.name {
            chooser.set_current_name(name);
        }
        for (name, patterns) in &self.filters {
            chooser.add_filter(&filter(name, patterns));
        }
        // GTK does not keep a native chooser alive while it is open.
        let open = Cell::new(Some(chooser.clone()));
        chooser.connect_response(move |chooser, response| {
            let path = chooser.file().and_then(|file| file.path());
            answer(path.filter(|_| response == gtk::ResponseType::Accept));
            open.take();
        });
        chooser.show();
    }
}

fn filter(name: &str, patterns: &[String]) -> gtk::FileFilter {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(name));
    for pattern in patterns {
        match pattern.strip_prefix("*.") {
            // A suffix matches in either case.
            Some(suffix) => filter.add_suffix(suffix),
            None => filter.add_pattern(pattern),
        }
    }
    filter
}
