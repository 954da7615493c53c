//! A strip for trouble that does not stop the game, such as settings that cannot be kept.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use messages::{Text, text};

use crate::app::App;
use crate::widgets;

/// Shows each warning in turn, until it is dismissed.
pub struct Warnings {
    /// The strip, to be put at the top of a window.
    pub root: gtk::Box,
    app: Rc<App>,
    waiting: RefCell<VecDeque<Text>>,
}

impl Warnings {
    /// An empty strip, which takes no room.
    pub fn new(app: &Rc<App>) -> Rc<Self> {
        let root =
            gtk::Box::builder().accessible_role(gtk::AccessibleRole::Alert).visible(false).build();
        root.add_css_class("warning-strip");
        Rc::new(Self { root, app: app.clone(), waiting: RefCell::default() })
    }

    /// Puts a warning behind those that are waiting, unless it is among them.
    pub fn add(self: &Rc<Self>, warning: &Text) {
        if !self.waiting.borrow().contains(warning) {
            self.waiting.borrow_mut().push_back(warning.clone());
            self.show();
        }
    }

    /// Shows the first, in the present language.
    pub fn show(self: &Rc<Self>) {
        let catalog = self.app.catalog();
        let first = self.waiting.borrow().front().map(|warning| catalog.say(warning));
        self.root.set_visible(first.is_some());
        widgets::clear(&self.root);
        let Some(warning) = first else { return };
        let message = widgets::paragraph(&warning, &[]);
        message.set_hexpand(true);
        let dismiss = gtk::Button::with_mnemonic(&catalog.say(&text!("warning-seen")));
        dismiss.connect_clicked(glib::clone!(
            #[weak(rename_to = strip)]
            self,
            move |_| {
                strip.waiting.borrow_mut().pop_front();
                strip.show();
            }
        ));
        dismiss.set_valign(gtk::Align::Center);
        // The keys stay with the game; the button's mnemonic is shown on it.
        dismiss.set_focusable(false);
        widgets::name_for_screen_reader(&self.root, &warning);
        self.root.append(&message);
        self.root.append(&dismiss);
    }
}
