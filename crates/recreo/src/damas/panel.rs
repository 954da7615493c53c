//! The panel beside the board: the players, the clock, the rule, the prompt and the moves.

use std::rc::Rc;

use adw::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Event, View, words};

use super::move_list::MoveList;
use super::presentation;
use super::prompt::PromptCard;
use super::seat::SeatCard;
use crate::shell::sender::Sender;
use crate::widgets::{self, centred, column, label, line, row};

/// Everything to the right of the board.
pub struct Panel {
    pub root: gtk::Box,
    welcome: gtk::Box,
    seats: [SeatCard; 2],
    facts: gtk::Box,
    clock: gtk::Label,
    rule: gtk::Label,
    prompt: PromptCard,
    moves: MoveList,
}

impl Panel {
    pub fn new(catalog: &Rc<Catalog>, sender: &Sender<Event>) -> Self {
        let name = catalog.say(&text!("damas-name"));
        let emblem = presentation::emblem(112);
        emblem.add_css_class("coaster");
        let welcome = column(2, &[emblem.as_ref(), centred(label(&name, &["title-1"])).as_ref()]);
        welcome.set_margin_bottom(12);
        let clock = label("", &["clock", "numeric"]);
        clock.set_tooltip_text(Some(&catalog.say(&text!("elapsed"))));
        let rule = line("", &["rule"]);
        let rules = column(0, &[line(&name, &["caption", "dim"]).as_ref(), rule.as_ref()]);
        rules.set_valign(gtk::Align::Center);
        let facts = row(8, &[rules.as_ref(), clock.as_ref()]);
        facts.add_css_class("facts");
        let seats = [SeatCard::new(), SeatCard::new()];
        let (prompt, moves) = (PromptCard::new(), MoveList::new(catalog, sender));
        let root = column(
            7,
            &[
                welcome.as_ref(),
                seats[0].root.as_ref(),
                facts.as_ref(),
                moves.root.as_ref(),
                prompt.root.as_ref(),
                seats[1].root.as_ref(),
            ],
        );
        Self { root, welcome, seats, facts, clock, rule, prompt, moves }
    }

    pub fn show(&self, view: &View, catalog: &Catalog, sender: &Sender<Event>) {
        let playing = view.seats.is_some();
        self.root.set_valign(if playing { gtk::Align::Fill } else { gtk::Align::Center });
        let lists_games = view.prompt.as_ref().is_some_and(|prompt| !prompt.games.is_empty());
        self.welcome.set_visible(!playing && !lists_games);
        self.facts.set_visible(playing);
        self.moves.root.set_visible(playing);
        for (index, card) in self.seats.iter().enumerate() {
            card.show(view.seats.as_ref().map(|seats| &seats[index]), catalog);
        }
        if let Some(rule) = view.rule {
            self.rule.set_text(&catalog.say(&words::rule(rule)));
            self.rule.set_tooltip_text(Some(&catalog.say(&words::rule_explained(rule))));
        }
        self.clock.set_text(&words::time(view.elapsed));
        widgets::set_class(&self.clock, "dim", view.next_tick.is_none());
        self.prompt.show(view.prompt.as_ref(), catalog, sender);
        self.moves.show(&view.moves);
    }
}
