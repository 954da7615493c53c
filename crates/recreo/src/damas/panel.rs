//! The panel of a game: the players, the clock, the rule, the prompt and the moves.

use std::rc::Rc;

use gtk::prelude::*;
use messages::{Catalog, text};
use screens::damas::{Event, View, words};

use super::link_bar::LinkBar;
use super::move_list::MoveList;
use super::presentation;
use super::prompt::PromptCard;
use super::seat::SeatCard;
use crate::shell::sender::Sender;
use crate::widgets::stage::Arrangement;
use crate::widgets::{self, centred, column, label, line, row};

/// Everything that goes with the board, while no study tool is open.
pub struct Panel {
    /// Its parts, one above another.
    pub root: gtk::Box,
    welcome: gtk::Box,
    /// The far player's card, and the near one's.
    seats: [SeatCard; 2],
    /// Holds both cards while the panel is low.
    seat_row: gtk::Box,
    link: LinkBar,
    facts: gtk::Box,
    clock: gtk::Label,
    rule: gtk::Label,
    /// The opening's name, or else the game's.
    caption: gtk::Label,
    prompt: PromptCard,
    moves: MoveList,
}

impl Panel {
    /// A panel that is laid out to stand beside the board.
    pub fn new(catalog: &Rc<Catalog>, sender: &Sender<Event>) -> Self {
        let name = catalog.say(&text!("damas-name"));
        let clock = label("", &["clock", "numeric"]);
        clock.set_tooltip_text(Some(&catalog.say(&text!("elapsed"))));
        let rule = line("", &["rule"]);
        let caption = line(&name, &["caption", "dim"]);
        let panel = Self {
            root: column(0, &[]),
            welcome: welcome(&name),
            seats: [SeatCard::new(), SeatCard::new()],
            seat_row: gtk::Box::builder().spacing(4).homogeneous(true).build(),
            link: LinkBar::new(catalog, sender),
            facts: facts(&caption, &rule, &clock),
            clock,
            rule,
            caption,
            prompt: PromptCard::new(),
            moves: MoveList::new(catalog, sender),
        };
        panel.root.add_css_class("game-panel");
        panel.arrange(Arrangement::Beside);
        panel
    }

    /// Lays the panel out for its place. Where it is low the players share a row, and under the
    /// board, where little of it shows, the prompt comes first.
    pub fn arrange(&self, arrangement: Arrangement) {
        let far = self.seats[0].root.as_ref();
        let near = self.seats[1].root.as_ref();
        let both = self.seat_row.as_ref();
        let welcome = self.welcome.as_ref();
        let link = self.link.root.as_ref();
        let facts = self.facts.as_ref();
        let moves = self.moves.root.as_ref();
        let prompt = self.prompt.root.as_ref();
        let parts: &[&gtk::Widget] = match arrangement {
            Arrangement::Under => &[prompt, link, both, facts, moves],
            Arrangement::Low => &[welcome, both, link, facts, moves, prompt],
            _ => &[welcome, far, link, facts, moves, prompt, near],
        };
        let is_compact = parts.contains(&both);
        widgets::clear(&self.seat_row);
        widgets::set_children(&self.root, parts);
        if is_compact {
            widgets::set_children(&self.seat_row, &[near, far]);
        }
        for seat in &self.seats {
            seat.set_compact(is_compact);
        }
        self.prompt.set_compact(is_compact);
    }

    /// Shows a view's players, prompt and moves.
    pub fn show(&self, view: &View, catalog: &Catalog, sender: &Sender<Event>) {
        let playing = view.seats.is_some();
        self.root.set_valign(if playing { gtk::Align::Fill } else { gtk::Align::Center });
        let lists_games = view.prompt.as_ref().is_some_and(|prompt| !prompt.games.is_empty());
        self.welcome.set_visible(!playing && !lists_games);
        self.seat_row.set_visible(playing);
        self.facts.set_visible(playing);
        self.moves.root.set_visible(playing);
        for (index, card) in self.seats.iter().enumerate() {
            card.show(view.seats.as_ref().map(|seats| &seats[index]), catalog);
        }
        if let Some(rule) = view.rule {
            self.rule.set_text(&catalog.say(&words::rule(rule)));
            self.rule.set_tooltip_text(Some(&catalog.say(&words::rule_explained(rule))));
        }
        let opening = view.opening.map(|name| text!("opening-named", name = name));
        self.caption.set_text(&catalog.say(&opening.unwrap_or_else(|| text!("damas-name"))));
        self.clock.set_text(&words::time(view.elapsed));
        widgets::set_class(&self.clock, "dim", view.next_tick.is_none());
        self.link.show(view.link.as_ref(), catalog);
        self.prompt.show(view.prompt.as_ref(), catalog, sender);
        self.moves.show(&view.moves);
    }
}

/// The game's emblem and name, for when there is no game.
fn welcome(name: &str) -> gtk::Box {
    let emblem = presentation::emblem(&["big-emblem", "coaster"]);
    let welcome = column(2, &[emblem.as_ref(), centred(label(name, &["title-1"])).as_ref()]);
    welcome.set_margin_bottom(12);
    welcome
}

/// A caption and the rule, beside the clock.
fn facts(caption: &gtk::Label, rule: &gtk::Label, clock: &gtk::Label) -> gtk::Box {
    let rules = column(0, &[caption.as_ref(), rule.as_ref()]);
    rules.set_valign(gtk::Align::Center);
    let facts = row(8, &[rules.as_ref(), clock.as_ref()]);
    facts.add_css_class("facts");
    facts
}
