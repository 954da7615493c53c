//! The start screen: the options down one side and the records along the foot, so that the
//! autopilot plays in plain sight in the rest.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, text};
use screens::snake::{Choices, Entry, Event, Question, Snake};

use super::cards::{Builder, Card};
use super::field::Field;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

const OPTIONS_WIDTH: i32 = 370;
const RECORDS_HEIGHT: i32 = 170;
const GAP: i32 = 10;

/// Keeps the field clear of the start screen's cards, or gives it the whole window again.
pub fn make_room(field: &Field, wanted: bool) {
    let margin = |size| if wanted { size } else { 0 };
    field.set_margin_start(margin(OPTIONS_WIDTH + 2 * GAP));
    field.set_margin_end(margin(GAP));
    field.set_margin_bottom(margin(RECORDS_HEIGHT + 2 * GAP));
}

impl Builder {
    /// The start screen's two cards.
    pub fn start(&self, screen: &Snake) -> Card {
        let (play, keys) =
            (self.button(&text!("play"), Event::Play), centred(paragraph("", &["caption", "dim"])));
        play.set_css_classes(&["suggested-action", "pill"]);
        // With room for two lines, no button moves from under the pointer when the text changes.
        keys.set_height_request(34);
        let name = centred(label(&self.catalog.say(&text!("snake-name")), &["wordmark", "accent"]));
        let options = column(
            8,
            &[name.as_ref(), self.questions(screen).as_ref(), play.as_ref(), keys.as_ref()],
        );
        options.set_width_request(OPTIONS_WIDTH);
        options.set_hexpand(false);
        options.set_valign(gtk::Align::Center);

        let (last, best, autopilot) = (
            self.button(&text!("snake-last"), Event::WatchLast),
            self.button(&text!("snake-best"), Event::WatchBest),
            self.button(&text!("snake-autopilot"), Event::Autopilot),
        );
        last.set_sensitive(screen.has_last_game());
        let watch = column(6, &[best.as_ref(), last.as_ref(), autopilot.as_ref()]);
        watch.set_hexpand(false);
        watch.set_valign(gtk::Align::Center);
        let (heading, table) =
            (label(&self.catalog.say(&text!("snake-records")), &["heading"]), column(3, &[]));
        table.set_hexpand(true);
        let records =
            row(16, &[column(4, &[heading.as_ref(), table.as_ref()]).as_ref(), watch.as_ref()]);
        records.set_height_request(RECORDS_HEIGHT);
        records.set_valign(gtk::Align::End);

        [&options, &records].iter().for_each(|card| card.add_css_class("garden-card"));
        let root = row(GAP, &[options.as_ref(), widgets::at_most(520, &records).as_ref()]);
        root.add_css_class("garden-start");
        let catalog = self.catalog.clone();
        let refresh = move |screen: &Snake| {
            let records = screen.records(screen.options());
            keys.set_text(&catalog.say(&screen.choices().keys()));
            best.set_sensitive(screen.has_best_game());
            fill_table(&table, records, &catalog);
        };
        Card { root: root.upcast(), default: Some(play), refresh: Box::new(refresh) }
    }

    /// The four options and the player's name.
    fn questions(&self, screen: &Snake) -> gtk::Box {
        let say = |text: &_| self.catalog.say(text);
        let (options, sender) =
            (Rc::new(RefCell::new(screen.choices().clone())), self.sender.clone());
        let choose = move |change: &dyn Fn(&mut Choices)| {
            change(&mut options.borrow_mut());
            let chosen = options.borrow().clone();
            sender.send(Event::Choose(chosen));
        };
        let form = column(6, &[]);
        for question in Question::ALL {
            let (heading, answers) = question.words();
            let answers: Vec<_> = answers.iter().map(say).collect();
            let (group, buttons) = widgets::choice(
                &say(&heading),
                &answers,
                question.answer_in(screen.choices().options),
            );
            // One long answer would otherwise make its neighbours as wide.
            group.set_homogeneous(question != Question::Players);
            for (answer, button) in buttons.iter().enumerate() {
                let choose = choose.clone();
                button.set_hexpand(true);
                button.connect_clicked(move |_| {
                    choose(&|choices| {
                        choices.options =
                            question.answered(choices.options, answer).unwrap_or(choices.options)
                    })
                });
            }
            form.append(&column(
                2,
                &[label(&say(&heading), &["heading"]).as_ref(), group.as_ref()],
            ));
        }
        let name = widgets::entry(&screen.choices().name);
        name.set_placeholder_text(Some(&say(&text!("snake-nameless"))));
        name.set_hexpand(true);
        widgets::name_for_screen_reader(&name, &say(&text!("setup-name")));
        name.connect_changed(move |name| choose(&|options| options.name = name.text().into()));
        let sender = self.sender.clone();
        name.connect_activate(move |_| sender.send(Event::Play));
        let named =
            row(10, &[label(&say(&text!("setup-name")), &["heading"]).as_ref(), name.as_ref()]);
        named.set_margin_top(4);
        form.append(&named);
        form
    }
}

fn fill_table(table: &gtk::Box, records: &[Entry], catalog: &Catalog) {
    widgets::clear(table);
    if records.is_empty() {
        table.append(&paragraph(&catalog.say(&text!("snake-no-records")), &["caption", "dim"]));
    }
    for (place, entry) in (1..).zip(records) {
        let name = if entry.name.is_empty() {
            catalog.say(&text!("snake-nameless"))
        } else {
            entry.name.clone()
        };
        table.append(&row(
            6,
            &[
                line(&format!("{place}. {name}"), &[]).as_ref(),
                label(&entry.score.to_string(), &["heading", "numeric"]).as_ref(),
            ],
        ));
    }
}
