//! The card that asks or tells the player something, without covering the board.

use std::cell::{Cell, RefCell};

use draughts::Square;
use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::damas::{Action, Event, PlayAction, Prompt};

use super::unfinished::UnfinishedList;
use crate::shell::sender::Sender;
use crate::widgets::{self, column, row, scrolling, short_paragraph};

/// A card that shows a [`Prompt`].
pub struct PromptCard {
    /// The card, which is hidden while there is no prompt.
    pub root: gtk::Box,
    title: gtk::Label,
    body: gtk::Label,
    games: UnfinishedList,
    /// The choice of the piece to huff.
    victims: gtk::Box,
    /// The main button, and then a row of the others.
    buttons: gtk::Box,
    is_compact: Cell<bool>,
    shown: RefCell<Option<Prompt>>,
}

impl PromptCard {
    /// A card with no prompt yet.
    pub fn new() -> Self {
        let root = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Alert)
            .orientation(gtk::Orientation::Vertical)
            .visible(false)
            .build();
        root.add_css_class("prompt");
        let card = Self {
            root,
            title: short_paragraph("", &["title-4"], 2),
            body: short_paragraph("", &[], 4),
            games: UnfinishedList::new(),
            victims: row(8, &[]),
            buttons: column(5, &[]),
            is_compact: Cell::new(false),
            shown: RefCell::default(),
        };
        card.victims.add_css_class("answers");
        card.buttons.add_css_class("answers");
        card.root.append(&card.title);
        card.root.append(&card.body);
        card.root.append(&card.games.root);
        card.root.append(&card.victims);
        card.root.append(&card.buttons);
        card
    }

    /// Saves height by putting all the buttons in one row, or gives the main one its own.
    pub fn set_compact(&self, is_compact: bool) {
        let way =
            if is_compact { gtk::Orientation::Horizontal } else { gtk::Orientation::Vertical };
        self.buttons.set_orientation(way);
        self.is_compact.set(is_compact);
        self.show_body_if_there_is_room();
    }

    /// In a compact card a list of games takes the place of the words that introduce it.
    fn show_body_if_there_is_room(&self) {
        self.body.set_visible(!(self.is_compact.get() && self.games.root.get_visible()));
    }

    /// Shows a prompt, or hides the card.
    pub fn show(&self, prompt: Option<&Prompt>, catalog: &Catalog, sender: &Sender<Event>) {
        let old = self.shown.replace(prompt.cloned());
        self.root.set_visible(prompt.is_some());
        let Some(prompt) = prompt.filter(|&prompt| old.as_ref() != Some(prompt)) else { return };
        self.title.set_text(&catalog.say(&prompt.title));
        self.body.set_text(&catalog.say(&prompt.body));
        widgets::name_for_screen_reader(&self.root, &self.title.text());
        widgets::set_class(&self.root, "alarming", prompt.alarming);
        self.games.show(&prompt.games, prompt.chosen_game, catalog, sender);
        self.show_body_if_there_is_room();
        if old.is_none() && self.root.prev_sibling().is_none() {
            scrolling::scroll_to_top(&self.root);
        }
        // Buttons that stay the same stay in place, and keep the focus and the pointer.
        if old.is_none_or(|old| old.buttons != prompt.buttons || old.victims != prompt.victims) {
            self.fill_victims(&prompt.victims, catalog, sender);
            self.fill_buttons(&prompt.buttons, catalog, sender);
        }
    }

    fn fill_victims(&self, victims: &[(Square, bool)], catalog: &Catalog, sender: &Sender<Event>) {
        widgets::clear(&self.victims);
        let chosen = victims.iter().position(|&(_, is_chosen)| is_chosen);
        self.victims.set_visible(chosen.is_some());
        let Some(chosen) = chosen else { return };
        let heading = catalog.say(&text!("huff-which"));
        let numbers: Vec<_> = victims.iter().map(|(square, _)| square.to_string()).collect();
        let (group, buttons) = widgets::choice(&heading, &numbers, chosen);
        for (button, &(square, _)) in buttons.iter().zip(victims) {
            connect(button.upcast_ref(), Action::Play(PlayAction::PointAt(square)), sender);
        }
        group.add_css_class("victims");
        group.set_hexpand(true);
        self.victims.append(&widgets::label(&heading, &[]));
        self.victims.append(&group);
    }

    fn fill_buttons(&self, buttons: &[(Text, Action)], catalog: &Catalog, sender: &Sender<Event>) {
        widgets::clear(&self.buttons);
        self.buttons.set_visible(!buttons.is_empty());
        let mut buttons = buttons.iter().map(|(label, action)| {
            let button = gtk::Button::builder().label(catalog.say(label)).hexpand(true).build();
            widgets::let_wrap(&button);
            connect(&button, action.clone(), sender);
            button
        });
        let Some(main) = buttons.next() else { return };
        main.add_css_class("suggested-action");
        self.buttons.append(&main);
        let others = row(5, &[]);
        for button in buttons {
            others.append(&button);
        }
        if others.first_child().is_some() {
            self.buttons.append(&others);
        }
    }
}

/// Makes a button send an action. A click leaves the keys with the board.
fn connect(button: &gtk::Button, action: Action, sender: &Sender<Event>) {
    let sender = sender.clone();
    button.set_focus_on_click(false);
    button.connect_clicked(move |_| sender.send(Event::Act(action.clone())));
}
