//! A message that flashes over a board or a page.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

use super::plain::{centred, short_paragraph};

const TIME_ON_SHOW: Duration = Duration::from_millis(2200);

/// The message, which lets clicks through.
pub struct Announcement {
    /// To be laid over it.
    pub root: gtk::Label,
    /// Counts the messages, so that an old one's timer leaves a newer one alone.
    count: Rc<Cell<u32>>,
}

impl Announcement {
    /// One that says nothing yet.
    pub fn new() -> Self {
        let root = centred(short_paragraph("", &["announcement"], 3));
        root.set_max_width_chars(38);
        root.set_can_target(false);
        root.set_halign(gtk::Align::Center);
        root.set_valign(gtk::Align::Center);
        root.set_visible(false);
        Self { root, count: Rc::default() }
    }

    /// Shows a message for a moment.
    pub fn flash(&self, message: &str) {
        self.root.set_text(message);
        self.root.set_visible(true);
        let this_one = self.count.get() + 1;
        self.count.set(this_one);
        let label = self.root.clone();
        let count = self.count.clone();
        glib::timeout_add_local_once(TIME_ON_SHOW, move || {
            if count.get() == this_one {
                label.set_visible(false);
            }
        });
    }

    /// Takes the message away early.
    pub fn hide(&self) {
        self.root.set_visible(false);
    }
}
