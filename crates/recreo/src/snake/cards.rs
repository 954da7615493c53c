//! What stands over the field: the countdown, the veil and the final question.

use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::snake::{Event, Phase, Snake, Verdict};

use super::window::Sender;
use crate::widgets::{self, centred, column, label, paragraph, row};

/// A phase's widgets.
pub struct Card {
    /// What is laid over the field.
    pub root: gtk::Widget,
    /// The button that Enter presses.
    pub default: Option<gtk::Button>,
    /// Brings the records into line with the options.
    pub refresh: Box<dyn Fn(&Snake)>,
}

/// What cards are built with.
pub struct Builder {
    /// The texts in the present language.
    pub catalog: Rc<Catalog>,
    /// Where the buttons send their events.
    pub sender: Sender,
}

impl Builder {
    /// The card of the present phase; a running game has none.
    pub fn card(&self, screen: &Snake) -> Option<Card> {
        let still = |root: gtk::Widget, default| Card { root, default, refresh: Box::new(|_| {}) };
        Some(match screen.phase() {
            Phase::Running => return None,
            Phase::Start => self.start(screen),
            Phase::Countdown(left) => {
                let number = centred(label(&left.to_string(), &["countdown"]));
                number.set_halign(gtk::Align::Center);
                number.set_valign(away_from_the_head(screen));
                still(number.upcast(), None)
            }
            Phase::Paused => {
                let (card, resume) = self.question(
                    &text!("snake-paused"),
                    &[],
                    (text!("continue"), Event::Pause),
                    gtk::Align::Center,
                );
                card.add_css_class("veil");
                still(card.upcast(), Some(resume))
            }
            Phase::Over(Verdict { title, lines }) => {
                let lines = [&lines[..], &[text!("snake-again")]].concat();
                let (card, restart) = self.question(
                    title,
                    &lines,
                    (text!("snake-restart"), Event::Again),
                    away_from_the_head(screen),
                );
                still(card.upcast(), Some(restart))
            }
        })
    }

    /// A button that sends an event.
    pub fn button(&self, label: &Text, event: Event) -> gtk::Button {
        let sender = self.sender.clone();
        let button = widgets::button(&self.catalog.say(label), move || sender.send(event.clone()));
        button.set_hexpand(true);
        button
    }

    fn question(
        &self,
        title: &Text,
        lines: &[Text],
        (label, event): (Text, Event),
        place: gtk::Align,
    ) -> (gtk::Box, gtk::Button) {
        let card =
            column(4, &[centred(paragraph(&self.catalog.say(title), &["title-1"])).as_ref()]);
        lines
            .iter()
            .for_each(|line| card.append(&centred(paragraph(&self.catalog.say(line), &[]))));
        let default = self.button(&label, event);
        default.add_css_class("suggested-action");
        let buttons =
            row(8, &[self.button(&text!("quit"), Event::Leave).as_ref(), default.as_ref()]);
        buttons.set_margin_top(8);
        card.append(&buttons);
        card.add_css_class("garden-card");
        card.set_valign(place);
        (row(0, &[widgets::at_most(400, &card).as_ref()]), default)
    }
}

/// The half of the field that does not hold the head that matters: one that crashed, or the first.
fn away_from_the_head(screen: &Snake) -> gtk::Align {
    let is_high = screen.run().is_some_and(|run| {
        let snakes = run.game.snakes();
        snakes.iter().find(|snake| snake.crash.is_some()).unwrap_or(&snakes[0]).body[0].1
            < run.game.field().height() / 2
    });
    if is_high { gtk::Align::End } else { gtk::Align::Start }
}
