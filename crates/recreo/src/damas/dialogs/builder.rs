//! What the body of a dialog is built with, and what it is.

use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, Text};
use screens::damas::{Dialog, Event};

use crate::shell::sender::Sender;

/// What the parts of a dialog are built with.
pub struct Builder<'a> {
    /// The texts.
    pub catalog: &'a Rc<Catalog>,
    /// Where answers go.
    pub sender: &'a Sender<Event>,
    /// The button that Enter presses.
    pub default: &'a gtk::Button,
    /// The button that prints, in a dialog that has one.
    pub print: &'a gtk::Button,
}

impl Builder<'_> {
    /// A text in the present language.
    pub fn say(&self, text: Text) -> String {
        self.catalog.say(&text)
    }

    /// Makes the default button answer with a form's contents.
    pub fn submit(&self, answer: impl Fn() -> Option<Event> + 'static) {
        self.submit_with(self.default, answer);
    }

    /// The same for any button.
    pub fn submit_with(&self, button: &gtk::Button, answer: impl Fn() -> Option<Event> + 'static) {
        let sender = self.sender.clone();
        button.connect_clicked(move |_| {
            if let Some(event) = answer() {
                sender.send(event);
            }
        });
    }
}

/// Keeps a sheet in step with a dialog that changes while it is open.
pub type Follower = Box<dyn Fn(&Dialog)>;

/// What a dialog has between its heading and its buttons.
pub struct Body {
    /// Its content.
    pub widget: gtk::Widget,
    /// The width of a sheet that suits it.
    pub width: i32,
    /// What takes the focus, if not the default button.
    pub focus: Option<gtk::Widget>,
    /// What keeps it up to date, if it can change.
    pub follower: Option<Follower>,
}

impl Body {
    /// A body that leaves the focus to the default button.
    pub fn new(widget: impl IsA<gtk::Widget>, width: i32) -> Self {
        Self { widget: widget.upcast(), width, focus: None, follower: None }
    }

    /// The same, kept up to date.
    pub fn following(self, follow: impl Fn(&Dialog) + 'static) -> Self {
        Self { follower: Some(Box::new(follow)), ..self }
    }

    /// The same with the focus on a part of it.
    pub fn focusing(self, widget: &impl IsA<gtk::Widget>) -> Self {
        Self { focus: Some(widget.clone().upcast()), ..self }
    }
}
