//! The list of unfinished games, in the prompt.

use std::cell::RefCell;

use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::damas::{Action, Event, IdleAction};

use crate::shell::sender::Sender;
use crate::widgets::{self, column, line};

/// A row for each game. Choosing one shows it on the board.
pub struct UnfinishedList {
    /// The rows, which are hidden while there are none.
    pub root: gtk::ScrolledWindow,
    rows: gtk::Box,
    buttons: RefCell<Vec<gtk::ToggleButton>>,
    shown: RefCell<Vec<(Text, Text)>>,
}

impl UnfinishedList {
    /// An empty list.
    pub fn new() -> Self {
        let rows = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Group)
            .orientation(gtk::Orientation::Vertical)
            .spacing(2)
            .build();
        let viewport = gtk::Viewport::builder().child(&rows).scroll_to_focus(true).build();
        let root = widgets::scroller(&viewport, 260);
        root.add_css_class("unfinished");
        root.set_overlay_scrolling(false);
        Self { root, rows, buttons: RefCell::default(), shown: RefCell::default() }
    }

    /// Shows each game's players and progress, with one of them chosen.
    pub fn show(
        &self,
        games: &[(Text, Text)],
        chosen: usize,
        catalog: &Catalog,
        sender: &Sender<Event>,
    ) {
        self.root.set_visible(!games.is_empty());
        // Rows that stay the same stay in place, and keep the focus and the scrolling.
        if self.shown.replace(games.to_vec()) != games {
            self.fill(games, catalog, sender);
        }
        if let Some(button) = self.buttons.borrow().get(chosen) {
            button.set_active(true);
        }
    }

    fn fill(&self, games: &[(Text, Text)], catalog: &Catalog, sender: &Sender<Event>) {
        widgets::clear(&self.rows);
        let name = catalog.say(&text!("unfinished-title", count = games.len()));
        widgets::name_for_screen_reader(&self.rows, &name);
        let mut buttons: Vec<gtk::ToggleButton> = Vec::new();
        for (place, (players, progress)) in games.iter().enumerate() {
            let players = line(&catalog.say(players), &["heading"]);
            let progress = line(&catalog.say(progress), &["caption", "numeric"]);
            let content = column(0, &[players.as_ref(), progress.as_ref()]);
            let button = gtk::ToggleButton::builder().child(&content).focus_on_click(false).build();
            button.add_css_class("flat");
            button.set_group(buttons.first());
            widgets::name_for_screen_reader(
                &button,
                &format!("{}, {}", players.text(), progress.text()),
            );
            let sender = sender.clone();
            button.connect_toggled(move |button| {
                if button.is_active() {
                    sender.send(Event::Act(Action::Idle(IdleAction::Offer(place))));
                }
            });
            self.rows.append(&button);
            buttons.push(button);
        }
        self.buttons.replace(buttons);
    }
}
