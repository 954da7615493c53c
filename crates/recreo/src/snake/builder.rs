//! What every card is built with.

use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, Text};
use screens::snake::Event;

use crate::shell::sender::Sender;
use crate::widgets;

/// The language of a card, and where its events go.
#[derive(Clone)]
pub struct Builder {
    /// The texts in the present language.
    pub catalog: Rc<Catalog>,
    /// Where the controls send their events.
    pub sender: Sender<Event>,
}

impl Builder {
    /// A text in the present language.
    pub fn say(&self, text: &Text) -> String {
        self.catalog.say(text)
    }

    /// A button that sends an event.
    pub fn button(&self, label: &Text, event: Event) -> gtk::Button {
        let sender = self.sender.clone();
        let button = widgets::button(&self.say(label), move || sender.send(event.clone()));
        button.set_hexpand(true);
        button
    }
}
