//! Builds the widgets of each page.

use std::rc::Rc;

use apocalipsis::Cell;
use gtk::prelude::*;
use messages::{Catalog, Text};
use screens::apocalipsis::{Action, Event, Notice, Page};

use super::{campaign, city, form, menu, reading};
use crate::shell::sender::Sender;
use crate::widgets::{self, centred};

/// What a page is told when the state changes.
pub struct Change<'a> {
    pub page: &'a Page,
    pub notice: Option<&'a Notice>,
    /// The turn that has just been played: where Tom was, and the zombies' moves.
    pub step: Option<(Cell, Vec<(Cell, Cell)>)>,
}

/// A page on show.
pub struct Built {
    pub root: gtk::Widget,
    /// What takes the focus at first.
    pub focus: Option<gtk::Widget>,
    pub update: Box<dyn Fn(Change<'_>)>,
}

impl Built {
    /// A page that never changes.
    pub fn still(root: impl IsA<gtk::Widget>, focus: Option<gtk::Button>) -> Self {
        Self { root: root.upcast(), focus: focus.map(Cast::upcast), update: Box::new(|_| {}) }
    }
}

/// What pages are built with.
#[derive(Clone)]
pub struct Builder {
    pub catalog: Rc<Catalog>,
    pub sender: Sender<Event>,
}

impl Builder {
    pub fn build(&self, page: &Page) -> Built {
        match page {
            Page::Title(left_off) => reading::title(left_off.as_ref(), self),
            Page::Menu(items) => menu::build(items, self),
            Page::Form { title, body, fields, submit } => {
                form::build([title, body, submit], fields, self)
            }
            Page::Message { title, body, facts, buttons } => {
                reading::message([title, body], facts, buttons, self)
            }
            Page::Campaign(stops) => campaign::build(stops, self),
            Page::Instructions => reading::instructions(self),
            Page::Credits => reading::credits(self),
            Page::City(_) => city::build(self),
        }
    }

    pub fn say(&self, text: &Text) -> String {
        self.catalog.say(text)
    }

    pub fn button(&self, label: &Text, action: Action) -> gtk::Button {
        let sender = self.sender.clone();
        widgets::button(&self.say(label), move || sender.send(Event::Act(action)))
    }

    /// A centred panel with a heading, at most this wide.
    pub fn panel(&self, title: &Text, width: i32) -> (adw::Clamp, gtk::Box) {
        let panel = widgets::column(
            10,
            &[centred(widgets::paragraph(&self.say(title), &["title-1"])).as_ref()],
        );
        panel.add_css_class("panel");
        panel.set_valign(gtk::Align::Center);
        (widgets::at_most(width, &panel), panel)
    }

    /// Puts a notice into its label, or empties the label.
    pub fn show_notice(&self, label: &gtk::Label, notice: Option<&Notice>) {
        label.set_text(&notice.map(|notice| self.say(&notice.text)).unwrap_or_default());
        widgets::set_class(label, "refused", notice.is_some_and(|notice| notice.is_problem));
    }
}

/// Buttons side by side, all of one width.
pub fn button_row(buttons: &[gtk::Button]) -> gtk::Box {
    let row = gtk::Box::builder().spacing(8).homogeneous(true).build();
    buttons.iter().for_each(|button| row.append(button));
    row
}
