//! What every page is built with.

use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::apocalipsis::{Action, Event, Notice};

use crate::shell::keys;
use crate::shell::sender::Sender;
use crate::widgets;

/// The language of a page, and where its events go.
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

    /// A button that does an action.
    pub fn button(&self, label: &Text, action: Action) -> gtk::Button {
        let sender = self.sender.clone();
        widgets::button(&self.say(label), move || sender.send(Event::Act(action)))
    }

    /// The button that leaves a page, to stand alone at its foot.
    pub fn back_button(&self) -> gtk::Button {
        let back = self.button(&text!("back"), Action::Back);
        back.set_halign(gtk::Align::Center);
        back.set_width_request(140);
        back
    }

    /// Puts a notice into its label, or empties the label.
    pub fn show_notice(&self, label: &gtk::Label, notice: Option<&Notice>) {
        label.set_text(&notice.map(|notice| self.say(&notice.text)).unwrap_or_default());
        widgets::set_class(label, "refused", notice.is_some_and(|notice| notice.is_problem));
    }
}

/// By itself a button waits a quarter of a second after Enter, and keys pressed meanwhile go astray.
pub fn enter_at_once() -> gtk::EventControllerKey {
    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_key_pressed(|controller, key, _, _| {
        match controller.widget().and_downcast::<gtk::Button>() {
            Some(card) if keys::is_enter(key) => {
                card.emit_clicked();
                glib::Propagation::Stop
            }
            _ => glib::Propagation::Proceed,
        }
    });
    controller
}
