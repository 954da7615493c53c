//! A strip for trouble that does not stop the game, such as settings that cannot be kept.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, Text, text};

use crate::widgets;

/// Shows each warning once, until it is dismissed. A full disk would otherwise warn at every move.
pub struct Warnings {
    /// The strip, to be put at the top of a window.
    pub root: gtk::Box,
    /// Every warning so far, with the label of the button that dismisses it.
    heard: RefCell<Vec<(String, String)>>,
    dismissed: Cell<usize>,
}

impl Warnings {
    /// An empty strip, which takes no room.
    pub fn new() -> Rc<Self> {
        let root =
            gtk::Box::builder().accessible_role(gtk::AccessibleRole::Alert).visible(false).build();
        root.add_css_class("warning-strip");
        Rc::new(Self { root, heard: RefCell::default(), dismissed: Cell::new(0) })
    }

    /// Shows a warning after those that are waiting, unless it has been given before.
    pub fn add(self: &Rc<Self>, catalog: &Catalog, warning: &Text) {
        let words = (catalog.say(warning), catalog.say(&text!("warning-seen")));
        if !self.heard.borrow().contains(&words) {
            self.heard.borrow_mut().push(words);
            self.show_first();
        }
    }

    fn show_first(self: &Rc<Self>) {
        let heard = self.heard.borrow();
        let first = heard.get(self.dismissed.get());
        self.root.set_visible(first.is_some());
        widgets::clear(&self.root);
        let Some((warning, dismiss)) = first else { return };
        let message = widgets::paragraph(warning, &[]);
        message.set_hexpand(true);
        let dismiss = gtk::Button::with_mnemonic(dismiss);
        dismiss.connect_clicked(glib::clone!(
            #[weak(rename_to = strip)]
            self,
            move |_| {
                strip.dismissed.set(strip.dismissed.get() + 1);
                strip.show_first();
            }
        ));
        dismiss.set_valign(gtk::Align::Center);
        // The keys stay with the game; the button's mnemonic is shown on it.
        dismiss.set_focusable(false);
        widgets::name_for_screen_reader(&self.root, warning);
        self.root.append(&message);
        self.root.append(&dismiss);
    }
}
