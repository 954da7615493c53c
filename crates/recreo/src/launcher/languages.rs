//! The switch between the languages.

use gtk::prelude::*;
use messages::{Language, text};
use screens::launcher::Event;
use screens::shell::General;

use crate::shell::content::Frame;
use crate::widgets;

/// A button for each language, in that language.
#[derive(Clone)]
pub struct Languages {
    /// All of it.
    pub root: gtk::Box,
    labels: Vec<(Language, gtk::Label)>,
}

impl Languages {
    /// A switch with the frame's language pressed.
    pub fn new(frame: &Frame<Event>) -> Self {
        let present = frame.catalog.language();
        let names = Language::ALL.map(|language| language.own_name().to_owned());
        let chosen = Language::ALL.iter().position(|&language| language == present).unwrap_or(0);
        let name = frame.catalog.say(&text!("launcher-language"));
        let (root, buttons) = widgets::choice(&name, &names, chosen);
        let mut labels = Vec::new();
        for (button, language) in buttons.iter().zip(Language::ALL) {
            // The header must be able to narrow before the names are shortened.
            let label = widgets::centred(widgets::label(language.own_name(), &[]));
            label.set_ellipsize(gtk::pango::EllipsizeMode::End);
            button.set_child(Some(&label));
            button.add_css_class("text-button");
            widgets::name_for_screen_reader(button, language.own_name());
            if language != present {
                let sender = frame.sender.clone();
                button.connect_clicked(move |_| {
                    sender.send(Event::Command(General::Language.into()))
                });
            }
            labels.push((language, label));
        }
        Self { root, labels }
    }

    /// Shows each language by its code, or by its name again.
    pub fn set_brief(&self, is_brief: bool) {
        widgets::set_class(&self.root, "brief", is_brief);
        for (language, label) in &self.labels {
            let code = language.code().to_uppercase();
            label.set_text(if is_brief { &code } else { language.own_name() });
        }
    }
}
