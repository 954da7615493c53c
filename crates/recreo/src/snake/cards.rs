//! What stands over the field: the start screen, the countdown, the veil and the final question.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, Text, text};
use screens::snake::{Entry, Event, Options, Phase, Question, Snake, Verdict};

use super::window::Sender;
use crate::widgets::{self, centred, column, label, line, paragraph, row};

/// A phase's widgets.
pub struct Card {
    pub root: gtk::Widget,
    /// The button that Enter presses.
    pub default: Option<gtk::Button>,
    /// Brings the records into line with the options.
    pub refresh: Box<dyn Fn(&Snake)>,
}

/// What cards are built with.
pub struct Builder {
    pub catalog: Rc<Catalog>,
    pub sender: Sender,
}

impl Builder {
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
                    (text!("snake-restart"), Event::Play),
                    away_from_the_head(screen),
                );
                still(card.upcast(), Some(restart))
            }
        })
    }

    fn button(&self, label: &Text, event: Event) -> gtk::Button {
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

    fn start(&self, screen: &Snake) -> Card {
        let say = |text: &Text| self.catalog.say(text);
        let (options, grid) = (
            Rc::new(RefCell::new(screen.options().clone())),
            gtk::Grid::builder().row_spacing(6).column_spacing(10).build(),
        );
        let sender = self.sender.clone();
        let choose = move |change: &dyn Fn(&mut Options)| {
            change(&mut options.borrow_mut());
            let chosen = options.borrow().clone();
            sender.send(Event::Choose(chosen));
        };
        for (place, question) in (0..).zip(Question::ALL) {
            let (heading, answers) = question.words();
            let answers: Vec<_> = answers.iter().map(say).collect();
            let (group, buttons) =
                widgets::choice(&say(&heading), &answers, screen.options().answer(question));
            for (answer, button) in buttons.iter().enumerate() {
                let choose = choose.clone();
                button.connect_clicked(move |_| {
                    choose(&|options| options.answers[question as usize] = answer)
                });
            }
            group.set_hexpand(true);
            grid.attach(&label(&say(&heading), &["heading"]), 0, place, 1, 1);
            grid.attach(&group, 1, place, 1, 1);
        }
        let name = gtk::Entry::builder()
            .text(screen.options().name.replace('\0', ""))
            .placeholder_text(say(&text!("snake-nameless")))
            .build();
        widgets::name_for_screen_reader(&name, &say(&text!("setup-name")));
        name.connect_changed(move |name| choose(&|options| options.name = name.text().into()));
        let sender = self.sender.clone();
        name.connect_activate(move |_| sender.send(Event::Play));
        grid.attach(&label(&say(&text!("setup-name")), &["heading"]), 0, 4, 1, 1);
        grid.attach(&name, 1, 4, 1, 1);

        let (play, keys) =
            (self.button(&text!("play"), Event::Play), centred(paragraph("", &["caption", "dim"])));
        play.set_css_classes(&["suggested-action", "pill"]);
        let (last, best) = (
            self.button(&text!("snake-last"), Event::WatchLast),
            self.button(&text!("snake-best"), Event::WatchBest),
        );
        let (table, autopilot) =
            (column(3, &[]), self.button(&text!("snake-autopilot"), Event::Autopilot));
        table.set_vexpand(true);
        let side = column(
            6,
            &[
                label(&say(&text!("snake-records")), &["heading"]).as_ref(),
                table.as_ref(),
                best.as_ref(),
                last.as_ref(),
                autopilot.as_ref(),
            ],
        );
        side.set_width_request(160);
        side.set_hexpand(false);
        let main = column(
            10,
            &[
                centred(label(&say(&text!("snake-name")), &["wordmark", "accent"])).as_ref(),
                grid.as_ref(),
                play.as_ref(),
                keys.as_ref(),
            ],
        );
        let card = row(
            18,
            &[
                main.as_ref(),
                gtk::Separator::new(gtk::Orientation::Vertical).as_ref(),
                side.as_ref(),
            ],
        );
        card.add_css_class("garden-card");
        card.set_valign(gtk::Align::Center);
        card.set_vexpand(false);
        last.set_sensitive(screen.has_last_game());
        let catalog = self.catalog.clone();
        let refresh = move |screen: &Snake| {
            let (options, records) = (screen.options(), screen.records(screen.options()));
            let two_people = options.is_duel() && !options.against_computer();
            keys.set_text(&catalog.say(&if two_people {
                text!("snake-keys-two")
            } else {
                text!("snake-keys")
            }));
            best.set_sensitive(!records.is_empty());
            fill_table(&table, records, &catalog);
        };
        Card {
            root: widgets::at_most(720, &card).upcast(),
            default: Some(play),
            refresh: Box::new(refresh),
        }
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

/// The half of the field that does not hold the head that matters: one that crashed, or the first.
fn away_from_the_head(screen: &Snake) -> gtk::Align {
    let is_high = screen.run().is_some_and(|run| {
        let snakes = run.game.snakes();
        snakes.iter().find(|snake| snake.crash.is_some()).unwrap_or(&snakes[0]).body[0].1
            < run.game.field().height() / 2
    });
    if is_high { gtk::Align::End } else { gtk::Align::Start }
}
