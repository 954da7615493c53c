//! The state of a game's link to another computer, and the phrases that can be said over it.

use gtk::glib;
use gtk::prelude::*;
use link::game::Phrase;
use messages::{Catalog, text};
use screens::damas::{Action, Event, LinkView, RemoteAction, link_words};

use crate::shell::sender::Sender;
use crate::widgets::{self, column, line, row};

/// A light, a few words and a button.
pub struct LinkBar {
    /// The bar, which is hidden in any other game.
    pub root: gtk::Box,
    state: gtk::Label,
    speak: gtk::MenuButton,
}

impl LinkBar {
    /// A hidden bar.
    pub fn new(catalog: &Catalog, sender: &Sender<Event>) -> Self {
        let light = gtk::Box::builder().css_classes(["light"]).valign(gtk::Align::Center).build();
        let state = line("", &[]);
        let name = catalog.say(&text!("link-say"));
        let speak = gtk::MenuButton::builder().label(&name).focus_on_click(false).build();
        speak.add_css_class("flat");
        widgets::name_with_its_parts(speak.upcast_ref(), &name);
        speak.set_popover(Some(&phrases(catalog, sender)));
        let root = row(8, &[light.as_ref(), state.as_ref(), speak.as_ref()]);
        root.add_css_class("link-bar");
        root.set_visible(false);
        Self { root, state, speak }
    }

    /// Shows the state of a link, or hides the bar.
    pub fn show(&self, link: Option<&LinkView>, catalog: &Catalog) {
        self.root.set_visible(link.is_some());
        let Some(link) = link else { return };
        self.state.set_text(&catalog.say(&link.state));
        widgets::set_class(&self.root, "up", link.is_up);
        self.speak.set_sensitive(link.is_up);
    }
}

fn phrases(catalog: &Catalog, sender: &Sender<Event>) -> gtk::Popover {
    let list = column(0, &[]);
    let popover = gtk::Popover::builder().child(&list).has_arrow(false).build();
    popover.set_halign(gtk::Align::End);
    popover.add_css_class("phrases");
    for phrase in Phrase::ALL {
        let sender = sender.clone();
        let say = glib::clone!(
            #[weak]
            popover,
            move || {
                popover.popdown();
                sender.send(Event::Act(Action::Remote(RemoteAction::Say(phrase))));
            }
        );
        let button = widgets::button(&catalog.say(&link_words::phrase(phrase)), say);
        button.add_css_class("flat");
        button.child().inspect(|label| label.set_halign(gtk::Align::Start));
        list.append(&button);
    }
    popover
}
