//! The controls that change a choice.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use messages::{Text, inline};
use screens::shell::Screen;
use screens::snake::{Choices, Event, Snake, words};

use crate::people::name_field;
use crate::shell::sender::Sender;
use crate::snake::builder::Builder;
use crate::widgets::{self, column, label};

/// Gathers what the controls hold, and sends all of it whenever one changes.
#[derive(Clone)]
pub struct Chooser {
    choices: Rc<RefCell<Choices>>,
    sender: Sender<Event>,
}

impl Chooser {
    /// One that starts from some choices.
    pub fn new(choices: &Choices, sender: &Sender<Event>) -> Self {
        Self { choices: Rc::new(RefCell::new(choices.clone())), sender: sender.clone() }
    }

    /// Takes the choices that the screen has now.
    pub fn follow(&self, choices: &Choices) {
        self.choices.borrow_mut().clone_from(choices);
    }

    /// Changes them.
    pub fn change(&self, change: impl FnOnce(&mut Choices)) {
        change(&mut self.choices.borrow_mut());
        let chosen = self.choices.borrow().clone();
        self.sender.send(Event::Choose(Box::new(chosen)));
    }

    /// A heading above a row of answers, of which one is chosen. `choose` is given another's place.
    pub fn question(
        &self,
        heading: &str,
        answers: &[String],
        chosen: usize,
        choose: impl Fn(&mut Choices, usize) + Copy + 'static,
    ) -> gtk::Box {
        let (group, buttons) = widgets::choice(heading, answers, chosen);
        for (answer, button) in buttons.iter().enumerate() {
            let chooser = self.clone();
            button.connect_clicked(move |_| chooser.change(|choices| choose(choices, answer)));
        }
        column(2, &[label(heading, &["heading"]).as_ref(), group.as_ref()])
    }

    /// The field for a seat's name, which offers the known players. Enter in it goes to the field.
    pub fn name(&self, seat: usize, spoken: &Text, screen: &Snake, builder: &Builder) -> gtk::Box {
        let entry = widgets::entry(&screen.choices().names[seat]);
        let unnamed = match screen.player().filter(|_| seat == 0) {
            Some(player) => inline(player.name.as_str()).into_owned(),
            None => builder.say(&words::snake(&[], seat)),
        };
        entry.set_placeholder_text(Some(&unnamed));
        entry.set_width_chars(4);
        entry.set_max_width_chars(4);
        widgets::name_for_screen_reader(&entry, &builder.say(spoken));
        let chooser = self.clone();
        entry.connect_changed(move |entry| {
            chooser.change(|choices| choices.names[seat] = entry.text().into())
        });
        let sender = self.sender.clone();
        entry.connect_activate(move |_| sender.send(Event::Play));
        name_field::offering(&entry, screen.known_players(), &builder.catalog)
    }
}
