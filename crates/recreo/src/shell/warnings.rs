//! A strip for trouble that does not stop the game, such as settings that cannot be kept.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, Text, text};

use crate::widgets;
use crate::widgets::adaptive::Adaptive;
use crate::widgets::scrolling::Scrolling;

/// Shows each warning in turn, until it is dismissed.
pub struct Warnings {
    /// The strip, to be put at the top of a window.
    pub root: Adaptive,
    strip: gtk::Box,
    message: gtk::Label,
    dismiss: gtk::Label,
    catalog: RefCell<Rc<Catalog>>,
    waiting: RefCell<VecDeque<Text>>,
}

impl Warnings {
    /// An empty strip, which takes no room.
    pub fn new(catalog: Rc<Catalog>) -> Rc<Self> {
        let message = widgets::paragraph("", &[]);
        // A long warning must not push the game out of a small window.
        let scrolled_message = Scrolling::new(&message);
        scrolled_message.set_hexpand(true);
        let dismiss = widgets::centred(gtk::Label::builder().wrap(true).build());
        // The keys stay with the game; the button's mnemonic is shown on it.
        let button = gtk::Button::builder().child(&dismiss).focusable(false).build();
        button.set_valign(gtk::Align::Center);
        dismiss.set_mnemonic_widget(Some(&button));
        let strip = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Alert).build();
        strip.add_css_class("warning-strip");
        strip.append(&scrolled_message);
        strip.append(&button);
        let root = Adaptive::new(&strip);
        root.set_visible(false);
        root.connect_room(glib::clone!(
            #[weak]
            dismiss,
            move |room| dismiss.set_max_width_chars(if room.narrow { 1 } else { -1 })
        ));
        let catalog = RefCell::new(catalog);
        let warnings =
            Rc::new(Self { root, strip, message, dismiss, catalog, waiting: RefCell::default() });
        button.connect_clicked(glib::clone!(
            #[weak]
            warnings,
            move |_| {
                warnings.waiting.borrow_mut().pop_front();
                warnings.show();
            }
        ));
        warnings
    }

    /// Puts a warning behind those that are waiting, unless it is among them.
    pub fn add(&self, warning: &Text) {
        if !self.waiting.borrow().contains(warning) {
            self.waiting.borrow_mut().push_back(warning.clone());
            self.show();
        }
    }

    /// Changes to another language.
    pub fn set_catalog(&self, catalog: Rc<Catalog>) {
        self.catalog.replace(catalog);
        self.show();
    }

    /// Shows the first.
    fn show(&self) {
        let catalog = self.catalog.borrow().clone();
        let first = self.waiting.borrow().front().map(|warning| catalog.say(warning));
        self.root.set_visible(first.is_some());
        let Some(warning) = first else { return };
        self.message.set_text(&warning);
        self.dismiss.set_text_with_mnemonic(&catalog.say(&text!("warning-seen")));
        widgets::name_for_screen_reader(&self.strip, &warning);
    }
}
