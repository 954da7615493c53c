//! The launcher: a card for each game.

use std::convert::Infallible;

use adw::prelude::*;
use gtk::cairo;
use messages::{Catalog, Language, Text, text};
use screens::launcher::{Command, Launcher};
use screens::shell::General;

use crate::arguments::Destination;
use crate::paint::artwork::{Artwork, Drawn, Paint, polyline};
use crate::shell::content::{Content, Frame, Parts};
use crate::shell::sender::Sender;
use crate::widgets::{self, centred, column, label, row};
use crate::{about, apocalipsis, damas, snake};

/// The widgets of the launcher.
pub struct LauncherContent {
    page: gtk::Box,
    cards: gtk::Box,
    languages: gtk::Box,
}

impl Content for LauncherContent {
    type Screen = Launcher;
    const SIZE: (i32, i32) = (900, 590);
    const STYLE: &'static str = "launcher";

    fn parts(&self) -> Parts {
        let header_start = Some(self.languages.clone().upcast());
        Parts { header_start, ..Parts::new(about::NAME.to_owned(), self.page.clone().upcast()) }
    }

    fn show(&self, _: &Launcher, _: Vec<Infallible>) {}

    fn take_focus(&self) {
        if let Some(first) = self.cards.first_child() {
            first.grab_focus();
        }
    }
}

impl LauncherContent {
    /// A card for each game, which sends it to `opener`.
    pub fn new(frame: Frame<Command>, opener: &Sender<Destination>) -> Self {
        let catalog = &frame.catalog;
        let heading = row(
            10,
            &[Artwork::emblem(64, kite).as_ref(), label(about::NAME, &["wordmark"]).as_ref()],
        );
        heading.set_halign(gtk::Align::Center);
        let tagline = centred(label(&catalog.say(&text!("launcher-tagline")), &["tagline"]));
        let games = [
            (
                Artwork::new(220, 200, damas::cover),
                text!("damas-name"),
                text!("damas-blurb"),
                Destination::Damas(None),
            ),
            (
                Artwork::new(220, 200, apocalipsis::cover),
                text!("apocalipsis-name"),
                text!("apocalipsis-blurb"),
                Destination::Apocalipsis(None),
            ),
            (
                Artwork::new(220, 200, snake::cover),
                text!("snake-name"),
                text!("snake-blurb"),
                Destination::Snake,
            ),
        ];
        let cards = gtk::Box::builder().spacing(16).homogeneous(true).build();
        for (cover, name, blurb, destination) in games {
            let card = card(catalog, &cover, &name, &blurb);
            let opener = opener.clone();
            card.connect_clicked(move |_| opener.send(destination.clone()));
            cards.append(&card);
        }
        let page = column(
            2,
            &[heading.as_ref(), tagline.as_ref(), widgets::at_most(960, &cards).as_ref()],
        );
        page.set_vexpand(false);
        page.set_valign(gtk::Align::Center);
        page.add_css_class("launcher-page");
        Self { page, cards, languages: language_switch(&frame) }
    }
}

fn card(catalog: &Catalog, cover: &Artwork, name: &Text, blurb: &Text) -> gtk::Button {
    let (name, blurb) = (catalog.say(name), catalog.say(blurb));
    let words = column(
        2,
        &[label(&name, &["title-2"]).as_ref(), widgets::paragraph(&blurb, &["dim"]).as_ref()],
    );
    words.set_vexpand(true);
    let play = centred(label(&catalog.say(&text!("play")), &["play-pill"]));
    let caption = column(10, &[words.as_ref(), play.as_ref()]);
    caption.add_css_class("game-caption");
    let card = gtk::Button::builder()
        .child(&column(0, &[cover.as_ref(), caption.as_ref()]))
        .css_classes(["game-card"])
        .overflow(gtk::Overflow::Hidden)
        .build();
    card.update_property(&[
        gtk::accessible::Property::Label(&name),
        gtk::accessible::Property::Description(&blurb),
    ]);
    card
}

fn language_switch(frame: &Frame<Command>) -> gtk::Box {
    let catalog = &frame.catalog;
    let names = Language::ALL.map(|language| language.own_name().to_owned());
    let present = Language::ALL.iter().position(|&language| language == catalog.language());
    let (switch, buttons) =
        widgets::choice(&catalog.say(&text!("launcher-language")), &names, present.unwrap_or(0));
    for (button, language) in buttons.iter().zip(Language::ALL) {
        if language != catalog.language() {
            let sender = frame.sender.clone();
            button.connect_clicked(move |_| sender.send(General::Language.into()));
        }
    }
    switch
}

/// Recreo's emblem: a kite, as flown at break time.
fn kite(cr: &cairo::Context) -> Drawn {
    cr.rotate(0.45);
    let (top, right, bottom, left, cross) =
        ((0.0, -0.5), (0.26, -0.24), (0.0, 0.2), (-0.26, -0.24), (0.0, -0.24));
    cr.move_to(bottom.0, bottom.1);
    cr.curve_to(0.0, 0.34, 0.2, 0.26, 0.16, 0.42);
    Paint(0xB08968, 1.0).stroke(cr, 0.03)?;
    for (from, to, colour) in [
        (top, right, 0xF2B134),
        (right, bottom, 0x2E86AB),
        (bottom, left, 0x4C9F70),
        (left, top, 0xD1495B),
    ] {
        polyline(cr, [cross, from, to]);
        Paint(colour, 1.0).fill(cr)?;
    }
    polyline(cr, [top, bottom]);
    polyline(cr, [left, right]);
    Paint(0xFFF6E5, 0.9).stroke(cr, 0.022)?;
    for (x, y, colour) in [(0.07, 0.3, 0xD1495B), (0.16, 0.41, 0xF2B134)] {
        polyline(
            cr,
            [
                (x - 0.07, y - 0.01),
                (x + 0.07, y + 0.01),
                (x + 0.04, y - 0.07),
                (x - 0.04, y + 0.07),
            ],
        );
        Paint(colour, 1.0).fill(cr)?;
    }
    Ok(())
}
