//! The ways to play: the story and a random city on large cards, and the others under them.

use std::cell::RefCell;
use std::rc::Rc;

use apocalipsis::campaign::District;
use gtk::prelude::*;
use messages::text;
use screens::apocalipsis::{Action, Event, Menu, MenuItem, Page};

use super::frame::Frame;
use super::tiers::Tiers;
use crate::apocalipsis::builder::Builder;
use crate::apocalipsis::grid;
use crate::apocalipsis::page::{Built, Change};
use crate::apocalipsis::sprites::{self, Sprite};
use crate::apocalipsis::vignette::{Vignette, put};
use crate::paint::artwork::Artwork;
use crate::paint::drawing::rounded_box;
use crate::paint::sprite::Framing;
use crate::widgets::adaptive::Room;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label, row};

/// So many of the ways, from the first, are the large ones.
const LARGE: usize = 2;

/// The page, with the focus on the chosen way.
pub fn build(menu: &Menu, builder: &Builder) -> Built {
    let (first, others) = menu.items.split_at(LARGE);
    let large: Vec<_> = first.iter().map(|item| large_card(item, builder)).collect();
    let small: Vec<_> = others.iter().map(|item| small_card(item, builder)).collect();
    let cards = [&large[..], &small].concat();
    let shown = Rc::new(RefCell::new(menu.clone()));
    for (place, (card, item)) in cards.iter().zip(&menu.items).enumerate() {
        widgets::explain(card, builder.say(&item.description));
        let sender = builder.sender.clone();
        let shown = Rc::clone(&shown);
        let action = item.action;
        card.connect_clicked(move |_| {
            let places = shown.borrow().turn_to(place);
            sender.send(Event::Turn(places));
            sender.send(Event::Act(action));
        });
    }
    let pair = grid::of(12, &large);
    grid::deal(&pair, &[LARGE]);
    let tiers = Tiers::new(builder);
    let shelf = grid::of(6, &small);
    let middle = column(8, &[pair.as_ref(), tiers.root.as_ref(), shelf.as_ref()]);
    middle.set_margin_top(8);
    let frame = Rc::new(Frame::new(menu, cards, middle.as_ref(), &text!("modes-keys"), builder));
    let built = Built::still(&Scrolling::new(&frame.root), frame.front(menu));
    let adapted = Rc::clone(&frame);
    let adapt = move |room: Room| {
        adapted.adapt(room);
        grid::deal(&shelf, &grid::rows_of(if room.narrow { 2 } else { small.len() }, small.len()));
    };
    let update = move |change: Change<'_>| {
        let Page::Modes(menu) = change.page else { return };
        shown.replace(menu.clone());
        frame.show(menu, change.notice);
        if let Some(tier) = menu.tier {
            tiers.show(tier);
        }
    };
    Built { update: Box::new(update), adapt: Box::new(adapt), ..built }
}

fn large_card(item: &MenuItem, builder: &Builder) -> gtk::Button {
    let vignette = if item.action == Action::Story { the_story() } else { a_random_city() };
    let picture = Artwork::new(1, 1, move |cr, width, height| {
        // Only the upper corners are round.
        rounded_box(cr, (0.0, 0.0), (width, 2.0 * height), 13.0);
        cr.clip();
        vignette.draw(cr, width, height)
    });
    picture.add_css_class("poster");
    let content = column(0, &[picture.as_ref(), named(item, "title-3", builder).as_ref()]);
    gtk::Button::builder().child(&content).css_classes(["way", "great"]).build()
}

fn small_card(item: &MenuItem, builder: &Builder) -> gtk::Button {
    let content = named(item, "caption-heading", builder);
    gtk::Button::builder().child(&content).css_classes(["way"]).build()
}

/// An item's icon and name.
fn named(item: &MenuItem, class: &str, builder: &Builder) -> gtk::Box {
    let name = centred(label(&builder.say(&item.label), &[class]));
    let named = row(6, &[Sprite::from(item.icon).widget("icon").as_ref(), name.as_ref()]);
    named.set_halign(gtk::Align::Center);
    named.add_css_class("named");
    named
}

fn the_story() -> Vignette {
    let figures = [
        put(sprites::HALO, 0.82, 0.68, 0.8),
        put(sprites::SORCERER, 0.82, 0.68, 0.52),
        put(sprites::TOM, 0.18, 0.74, 0.48),
    ];
    Vignette::new(District::Avila, Framing::on(0.55, 0.5, 1.0), &figures)
}

fn a_random_city() -> Vignette {
    let figures = [
        put(sprites::ZOMBIE, 0.14, 0.77, 0.44).turned(8.0),
        put(sprites::SPARKLE, 0.36, 0.88, 0.18),
        put(sprites::TOM, 0.56, 0.74, 0.48),
        put(sprites::DETECTOR, 0.87, 0.8, 0.36).turned(-90.0),
    ];
    Vignette::new(District::Centre, Framing::WHOLE, &figures)
}
