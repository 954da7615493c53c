//! The menu of who takes part in a match.

use gtk::prelude::*;
use messages::text;
use screens::snake::{Keys, Snake, words};
use snake::duel::{Party, Seat};

use super::chooser::Chooser;
use super::update::Update;
use crate::snake::builder::Builder;
use crate::snake::{icons, starts};
use crate::widgets::{self, centred, column, label, line, paragraph, row};

const FEWEST: usize = 2;

/// Puts it into a card.
pub fn fill(card: &gtk::Box, screen: &Snake, chooser: &Chooser, builder: &Builder) -> Update {
    let counts: Vec<_> = (FEWEST..=Party::MOST).map(|count| count.to_string()).collect();
    let chosen = screen.choices().party.snakes - FEWEST;
    card.append(&chooser.question(
        &builder.say(&text!("duel-snakes")),
        &counts,
        chosen,
        |choices, answer| {
            choices.party.snakes = FEWEST + answer;
        },
    ));
    let rows: Vec<_> =
        (0..Party::MOST).map(|seat| Row::new(seat, screen, chooser, builder)).collect();
    for row in &rows {
        card.append(&row.root);
    }
    card.append(&paragraph(&builder.say(&text!("duel-rules")), &["caption", "dim"]));
    Box::new(move |screen| {
        rows.iter().enumerate().for_each(|(seat, row)| row.show(seat, screen.choices().party))
    })
}

/// A seat: its snake over its keys, who steers it, and their name.
struct Row {
    root: gtk::Box,
    keys: gtk::Label,
    typed_name: gtk::Box,
    own_name: gtk::Label,
}

impl Row {
    fn new(seat: usize, screen: &Snake, chooser: &Chooser, builder: &Builder) -> Self {
        let name = words::snake(&[], seat);
        let kinds = Seat::ALL.map(|kind| builder.say(&words::seat(kind)));
        let chosen = Seat::ALL.iter().position(|&kind| kind == screen.choices().party.seats[seat]);
        let who = widgets::menu(
            &builder.say(&text!("duel-who", name = name.clone())),
            &kinds,
            chosen.unwrap_or(0),
        );
        let own_chooser = chooser.clone();
        who.connect_selected_notify(move |who| {
            if let Some(&kind) = Seat::ALL.get(who.selected() as usize) {
                own_chooser.change(|choices| choices.party.seats[seat] = kind);
            }
        });
        who.add_css_class("steerer");
        let keys = centred(label("", &["caption"]));
        let snake = column(0, &[icons::snake(seat).as_ref(), keys.as_ref()]);
        snake.set_valign(gtk::Align::Center);
        let typed_name =
            chooser.name(seat, &text!("duel-name", name = name.clone()), screen, builder);
        let own_name = line(&builder.say(&name), &["own-name"]);
        let root = row(6, &[snake.as_ref(), who.as_ref(), typed_name.as_ref(), own_name.as_ref()]);
        Self { root, keys, typed_name, own_name }
    }

    fn show(&self, seat: usize, party: Party) {
        let keys = Keys::of_seat(party, seat);
        self.root.set_visible(seat < party.snakes);
        self.keys.set_text(&keys.map(starts::written).unwrap_or_default());
        self.keys.set_visible(keys.is_some());
        self.typed_name.set_visible(keys.is_some());
        self.own_name.set_visible(keys.is_none());
    }
}
