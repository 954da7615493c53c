//! The prompt beside the board.

use std::cell::RefCell;

use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Action, Event, PlayAction, Prompt};

use super::unfinished::UnfinishedList;
use crate::shell::sender::Sender;
use crate::widgets::{self, column, short_paragraph};

/// A card that shows a [`Prompt`].
pub struct PromptCard {
    pub root: gtk::Box,
    title: gtk::Label,
    body: gtk::Label,
    games: UnfinishedList,
    controls: gtk::Box,
    shown: RefCell<Option<Prompt>>,
}

impl PromptCard {
    pub fn new() -> Self {
        let (title, body) = (short_paragraph("", &["title-4"], 2), short_paragraph("", &[], 4));
        let controls = column(5, &[]);
        controls.set_margin_top(5);
        let root = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Alert)
            .orientation(gtk::Orientation::Vertical)
            .spacing(3)
            .visible(false)
            .build();
        root.add_css_class("prompt");
        root.append(&title);
        root.append(&body);
        let games = UnfinishedList::new();
        root.append(&games.root);
        root.append(&controls);
        Self { root, title, body, games, controls, shown: RefCell::default() }
    }

    pub fn show(&self, prompt: Option<&Prompt>, catalog: &Catalog, sender: &Sender<Event>) {
        let old = self.shown.replace(prompt.cloned());
        self.root.set_visible(prompt.is_some());
        let Some(prompt) = prompt.filter(|&prompt| old.as_ref() != Some(prompt)) else { return };
        self.title.set_text(&catalog.say(&prompt.title));
        self.body.set_text(&catalog.say(&prompt.body));
        widgets::name_for_screen_reader(&self.root, &self.title.text());
        widgets::set_class(&self.root, "alarming", prompt.alarming);
        self.games.show(&prompt.games, prompt.chosen_game, catalog, sender);
        // Buttons that stay the same stay in place, and keep the focus and the pointer.
        if old.is_none_or(|old| (&old.buttons, &old.victims) != (&prompt.buttons, &prompt.victims))
        {
            self.fill_controls(prompt, catalog, sender);
        }
    }

    fn fill_controls(&self, prompt: &Prompt, catalog: &Catalog, sender: &Sender<Event>) {
        widgets::clear(&self.controls);
        let connect = |button: &gtk::Button, action: Action| {
            let sender = sender.clone();
            button.set_focus_on_click(false);
            button.connect_clicked(move |_| sender.send(Event::Act(action.clone())));
        };
        if let Some(chosen) = prompt.victims.iter().position(|&(_, chosen)| chosen) {
            let squares: Vec<_> =
                prompt.victims.iter().map(|(square, _)| square.to_string()).collect();
            let (group, buttons) =
                widgets::choice(&catalog.say(&text!("huff-which")), &squares, chosen);
            for (button, &(square, _)) in buttons.iter().zip(&prompt.victims) {
                connect(button.upcast_ref(), Action::Play(PlayAction::PointAt(square)));
            }
            group.add_css_class("victims");
            group.set_hexpand(true);
            let heading = widgets::label(&catalog.say(&text!("huff-which")), &[]);
            self.controls.append(&widgets::row(8, &[heading.as_ref(), group.as_ref()]));
        }
        // The lesser buttons share a row when there are two of them.
        let lesser = widgets::row(5, &[]);
        for (index, (label, action)) in prompt.buttons.iter().enumerate() {
            let button = gtk::Button::builder().label(catalog.say(label)).hexpand(true).build();
            connect(&button, action.clone());
            widgets::set_class(&button, "suggested-action", index == 0);
            if index == 0 { &self.controls } else { &lesser }.append(&button);
        }
        if lesser.first_child().is_some() {
            self.controls.append(&lesser);
        }
    }
}
