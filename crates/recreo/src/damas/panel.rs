//! The panel beside the board: the players, the clock, the rule, the prompt and the moves.

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use draughts::Piece;
use messages::{Catalog, text};
use screens::damas::{Seat, View, words};

use super::move_list::MoveList;
use super::prompt::PromptCard;
use super::window::Sender;
use super::{art, presentation};
use crate::artwork::{Artwork, isolated};
use crate::widgets::{self, centred, column, label, line, row};

/// Everything to the right of the board.
pub struct Panel {
    pub root: gtk::Box,
    welcome: gtk::Box,
    seats: [adw::Bin; 2],
    seated: RefCell<Option<[Seat; 2]>>,
    facts: gtk::Box,
    clock: gtk::Label,
    rule: gtk::Label,
    prompt: PromptCard,
    moves: MoveList,
}

impl Panel {
    pub fn new(catalog: &Rc<Catalog>, sender: &Sender) -> Self {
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
        let seats = [adw::Bin::new(), adw::Bin::new()];
        let (prompt, moves) = (PromptCard::new(), MoveList::new(catalog, sender));
        let root = column(
            7,
            &[
                welcome.as_ref(),
                seats[0].as_ref(),
                facts.as_ref(),
                moves.root.as_ref(),
                prompt.root.as_ref(),
                seats[1].as_ref(),
            ],
        );
        Self { root, welcome, seats, seated: RefCell::default(), facts, clock, rule, prompt, moves }
    }

    pub fn show(&self, view: &View, catalog: &Catalog, sender: &Sender) {
        let playing = view.seats.is_some();
        self.root.set_valign(if playing { gtk::Align::Fill } else { gtk::Align::Center });
        self.welcome.set_visible(!playing);
        self.facts.set_visible(playing);
        self.moves.root.set_visible(playing);
        if self.seated.replace(view.seats.clone()) != view.seats || !playing {
            for (index, place) in self.seats.iter().enumerate() {
                place.set_visible(playing);
                place.set_child(
                    view.seats.as_ref().map(|seats| seat_card(&seats[index], catalog)).as_ref(),
                );
            }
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

fn seat_card(seat: &Seat, catalog: &Catalog) -> gtk::Box {
    let (side, name) = (seat.side, catalog.say(&seat.name));
    let token = Artwork::emblem(44, move |cr| art::piece(cr, Piece { side, king: false }));
    token.add_css_class("coaster");
    let title = line(&name, &["heading"]);
    title.set_tooltip_text(Some(&name));
    let detail = line(&catalog.say(&seat.detail), &["caption", "dim"]);
    let captured =
        label(&catalog.say(&text!("captured", count = seat.captured)), &["caption", "numeric"]);
    captured.set_xalign(1.0);
    let lines = column(
        0,
        &[
            row(6, &[title.as_ref(), trophies(seat).as_ref()]).as_ref(),
            row(6, &[detail.as_ref(), captured.as_ref()]).as_ref(),
        ],
    );
    lines.set_valign(gtk::Align::Center);
    let card = row(8, &[token.as_ref(), lines.as_ref()]);
    card.add_css_class("seat");
    widgets::set_class(&card, "active", seat.active);
    card
}

/// The captured pieces, overlapping in a row.
fn trophies(seat: &Seat) -> Artwork {
    const SIZE: i32 = 22;
    const STRIDE: i32 = 6;
    let (count, piece) = (seat.captured as i32, Piece { side: seat.side.opponent(), king: false });
    let width = if count == 0 { 0 } else { SIZE + STRIDE * (count - 1) };
    let trophies = Artwork::new(width, SIZE, move |cr, _, height| {
        (0..count).try_for_each(|index| {
            isolated(cr, || {
                cr.translate(f64::from(SIZE / 2 + STRIDE * index), height / 2.0);
                cr.scale(SIZE.into(), SIZE.into());
                art::piece(cr, piece)
            })
        })
    });
    trophies.add_css_class("coaster");
    trophies
}
