//! The card on which a game is chosen and started.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use messages::{inline, text};
use screens::shell::Screen;
use screens::snake::{Choices, Event, Question, Snake};

use crate::people::name_field;
use crate::shell::sender::Sender;
use crate::snake::builder::Builder;
use crate::widgets::{self, centred, column, label, paragraph, row};

/// The four options, the player's name, the button that plays and the keys that steer.
pub struct OptionsCard {
    /// All of it.
    pub root: gtk::Box,
    /// The game's name.
    pub wordmark: gtk::Label,
    /// The button that starts a game.
    pub play: gtk::Button,
    keys: gtk::Label,
    builder: Builder,
}

impl OptionsCard {
    /// A card with a screen's choices.
    pub fn new(screen: &Snake, builder: &Builder) -> Self {
        let chooser = Chooser {
            choices: Rc::new(RefCell::new(screen.choices().clone())),
            sender: builder.sender.clone(),
        };
        let form = column(6, &[]);
        for question in Question::ALL {
            form.append(&answers(question, &chooser, builder));
        }
        form.append(&name_row(&chooser, screen, builder));
        let wordmark = centred(label(&builder.say(&text!("snake-name")), &["wordmark", "accent"]));
        let play = builder.button(&text!("play"), Event::Play);
        play.set_css_classes(&["suggested-action", "pill"]);
        let keys = centred(paragraph("", &["caption", "dim", "steering"]));
        let root = column(8, &[wordmark.as_ref(), form.as_ref(), play.as_ref(), keys.as_ref()]);
        root.add_css_class("garden-card");
        root.add_css_class("options");
        root.set_hexpand(false);
        root.set_valign(gtk::Align::Center);
        Self { root, wordmark, play, keys, builder: builder.clone() }
    }

    /// Tells which keys steer under these choices.
    pub fn show(&self, choices: &Choices) {
        self.keys.set_text(&self.builder.say(&choices.keys()));
    }
}

/// Gathers what the controls hold, and sends all of it whenever one changes.
#[derive(Clone)]
struct Chooser {
    choices: Rc<RefCell<Choices>>,
    sender: Sender<Event>,
}

impl Chooser {
    fn change(&self, change: impl FnOnce(&mut Choices)) {
        change(&mut self.choices.borrow_mut());
        let chosen = self.choices.borrow().clone();
        self.sender.send(Event::Choose(chosen));
    }
}

/// A question above the row of its answers.
fn answers(question: Question, chooser: &Chooser, builder: &Builder) -> gtk::Box {
    let (heading, answers) = question.words();
    let heading = builder.say(&heading);
    let answers: Vec<_> = answers.iter().map(|answer| builder.say(answer)).collect();
    let chosen = question.answer_in(chooser.choices.borrow().options);
    let (group, buttons) = widgets::choice(&heading, &answers, chosen);
    // One long answer would otherwise make its neighbours as wide.
    group.set_homogeneous(question != Question::Players);
    for (answer, button) in buttons.iter().enumerate() {
        let chooser = chooser.clone();
        button.set_hexpand(true);
        button.connect_clicked(move |_| {
            chooser.change(|choices| {
                if let Some(options) = question.answered(choices.options, answer) {
                    choices.options = options;
                }
            });
        });
    }
    column(2, &[label(&heading, &["heading"]).as_ref(), group.as_ref()])
}

fn name_row(chooser: &Chooser, screen: &Snake, builder: &Builder) -> gtk::Box {
    let heading = builder.say(&text!("setup-name"));
    let entry = widgets::entry(&chooser.choices.borrow().name);
    entry.set_placeholder_text(
        screen.player().map(|player| inline(player.name.as_str())).as_deref(),
    );
    widgets::name_for_screen_reader(&entry, &heading);
    let chooser = chooser.clone();
    entry
        .connect_changed(move |entry| chooser.change(|choices| choices.name = entry.text().into()));
    let sender = builder.sender.clone();
    entry.connect_activate(move |_| sender.send(Event::Play));
    let name = name_field::offering(&entry, screen.known_players(), &builder.catalog);
    let field = row(10, &[label(&heading, &["heading"]).as_ref(), name.as_ref()]);
    field.set_margin_top(4);
    field
}
