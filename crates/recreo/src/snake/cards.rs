//! What stands over the field: the countdown, the veil and the final question.

use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::snake::{Event, Phase, Run, Snake, Spot, Verdict};

use crate::shell::sender::Sender;
use crate::widgets::{self, centred, column, label, paragraph, row};

/// Half the narrowest window, so that a question fits in a quarter of the field.
const QUESTION_WIDTH: i32 = 380;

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
    pub sender: Sender<Event>,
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
                stand_clear(&number, screen);
                still(number.upcast(), None)
            }
            Phase::Paused => {
                let (card, resume) =
                    self.question(&text!("snake-paused"), &[], (text!("continue"), Event::Pause));
                card.set_halign(gtk::Align::Center);
                card.set_valign(gtk::Align::Center);
                let veil = row(0, &[card.as_ref()]);
                veil.add_css_class("veil");
                still(veil.upcast(), Some(resume))
            }
            Phase::Over(Verdict { title, lines }) => {
                let lines = [&lines[..], &[text!("snake-again")]].concat();
                let (card, restart) =
                    self.question(title, &lines, (text!("snake-restart"), Event::Again));
                stand_clear(&card, screen);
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
        card.set_width_request(QUESTION_WIDTH);
        (card, default)
    }
}

/// Moves what lies over the field away from the heads.
fn stand_clear(widget: &impl IsA<gtk::Widget>, screen: &Snake) {
    let Some(Spot { top, left }) = screen.run().map(Run::clear_spot) else { return };
    let side = |first| if first { gtk::Align::Start } else { gtk::Align::End };
    widget.set_valign(side(top));
    widget.set_halign(left.map_or(gtk::Align::Center, side));
}
