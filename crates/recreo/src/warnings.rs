//! A strip for trouble that does not stop the game, such as settings that cannot be kept.

use gtk::prelude::*;
use messages::{Catalog, Text, text};

use crate::widgets;

/// Shows the latest warning until it is dismissed.
pub struct Warnings {
    /// The strip, to be put at the top of a window.
    pub root: gtk::Box,
}

impl Warnings {
    /// An empty strip, which takes no room.
    pub fn new() -> Self {
        let root =
            gtk::Box::builder().accessible_role(gtk::AccessibleRole::Alert).visible(false).build();
        root.add_css_class("warning-strip");
        Self { root }
    }

    /// Shows a warning in place of the last.
    pub fn add(&self, catalog: &Catalog, warning: &Text) {
        let message = widgets::paragraph(&catalog.say(warning), &[]);
        message.set_hexpand(true);
        let strip = self.root.downgrade();
        let close = widgets::button(&catalog.say(&text!("close")), move || {
            strip.upgrade().inspect(|strip| strip.set_visible(false));
        });
        close.set_valign(gtk::Align::Center);
        widgets::clear(&self.root);
        widgets::name_for_screen_reader(&self.root, &message.text());
        self.root.append(&message);
        self.root.append(&close);
        self.root.set_visible(true);
    }
}
