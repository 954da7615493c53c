//! What the launcher puts in its window: its name, the player, and the cards in a row or in a list.

use std::cell::Cell;
use std::convert::Infallible;
use std::path::PathBuf;
use std::rc::Rc;

use adw::prelude::*;
use gtk::Orientation;
use messages::{Catalog, Text, text};
use screens::launcher::{Cards, Event, Launcher};

use super::card::{Card, Cover};
use super::kite::kite;
use super::languages::Languages;
use super::player_bar::PlayerBar;
use super::sheets;
use crate::arguments::Destination;
use crate::paint::artwork::Artwork;
use crate::shell::content::{Content, Frame, Parts};
use crate::shell::sender::Sender;
use crate::widgets::adaptive::Adaptive;
use crate::widgets::scrolling::Scrolling;
use crate::widgets::{self, centred, column, label, paragraph, row};
use crate::{about, apocalipsis, damas, snake};

/// The least height that shows a whole card.
const LEAST_HEIGHT: i32 = 280;

/// What a card shows, and what it opens.
struct Game {
    cover: Cover,
    name: Text,
    blurb: Text,
    destination: Destination,
}

fn games() -> [Game; 3] {
    [
        Game {
            cover: damas::cover,
            name: text!("damas-name"),
            blurb: text!("damas-blurb"),
            destination: Destination::Damas(None),
        },
        Game {
            cover: apocalipsis::cover,
            name: text!("apocalipsis-name"),
            blurb: text!("apocalipsis-blurb"),
            destination: Destination::Apocalipsis(None),
        },
        Game {
            cover: snake::cover,
            name: text!("snake-name"),
            blurb: text!("snake-blurb"),
            destination: Destination::Snake,
        },
    ]
}

/// The widgets of the launcher.
pub struct LauncherContent {
    frame: Frame<Event>,
    /// Where a player's file is looked for first.
    folder: PathBuf,
    body: Adaptive,
    bar: PlayerBar,
    cards: Rc<[Card; 3]>,
    languages: Languages,
    /// The number of the dialog on show.
    dialog: Cell<Option<u64>>,
}

impl LauncherContent {
    /// A card for each game, which sends it to `opener`.
    pub fn new(frame: Frame<Event>, opener: &Sender<Destination>, folder: PathBuf) -> Self {
        let cards = Rc::new(games().map(|game| card(game, &frame.catalog, opener)));
        let shelf = gtk::Box::builder().homogeneous(true).css_classes(["game-cards"]).build();
        for card in cards.iter() {
            shelf.append(&card.button);
        }
        let clamp = widgets::at_most(960, &shelf);
        let page = heading(&frame.catalog);
        let bar = PlayerBar::new(&frame);
        page.append(&bar.root);
        page.append(&clamp);
        page.set_vexpand(false);
        page.set_valign(gtk::Align::Center);
        page.add_css_class("launcher-page");
        let body = Adaptive::new(&Scrolling::new(&page));
        body.set_height_request(LEAST_HEIGHT);
        let languages = Languages::new(&frame);
        let content = Self {
            frame,
            folder,
            body,
            bar,
            cards: Rc::clone(&cards),
            languages: languages.clone(),
            dialog: Cell::default(),
        };
        content.body.connect_room(move |room| {
            let flow = if room.narrow { Orientation::Vertical } else { Orientation::Horizontal };
            shelf.set_orientation(flow);
            for card in cards.iter() {
                card.set_sideways(room.narrow);
            }
            let width = if room.large { 1440 } else { 960 };
            clamp.set_maximum_size(width);
            clamp.set_tightening_threshold(width);
            languages.set_brief(room.narrow);
        });
        content
    }
}

impl Content for LauncherContent {
    type Screen = Launcher;
    const SIZE: (i32, i32) = (900, 660);
    const STYLE: &'static str = "launcher";

    fn parts(&self) -> Parts {
        let header_start = Some(self.languages.root.clone().upcast());
        Parts { header_start, ..Parts::new(about::NAME.to_owned(), self.body.clone().upcast()) }
    }

    fn show(&self, screen: &Launcher, _: Vec<Infallible>) {
        self.bar.show(screen.playing(), &self.frame);
        let Cards { damas, apocalipsis, snake } = screen.cards();
        for (card, words) in self.cards.iter().zip([damas, apocalipsis, snake]) {
            card.show(&words, &self.frame.catalog);
        }
        let number = screen.dialog().map(|(_, number)| number);
        if self.dialog.replace(number) != number {
            self.frame.sheets.hide();
            if let Some((dialog, _)) = screen.dialog() {
                self.frame.sheets.show(sheets::sheet(
                    dialog,
                    screen,
                    self.folder.clone(),
                    &self.frame,
                ));
            }
        }
    }

    fn take_focus(&self) {
        self.cards[0].button.grab_focus();
    }
}

fn card(game: Game, catalog: &Catalog, opener: &Sender<Destination>) -> Card {
    let card = Card::new(game.cover, &catalog.say(&game.name), catalog.say(&game.blurb));
    let opener = opener.clone();
    card.button.connect_clicked(move |_| opener.send(game.destination.clone()));
    card
}

/// The kite and the program's name, above its tagline.
fn heading(catalog: &Catalog) -> gtk::Box {
    let kite = Artwork::emblem(1, kite);
    kite.add_css_class("kite");
    let name = row(10, &[kite.as_ref(), label(about::NAME, &["wordmark"]).as_ref()]);
    name.set_halign(gtk::Align::Center);
    let tagline = centred(paragraph(&catalog.say(&text!("launcher-tagline")), &["tagline"]));
    column(2, &[name.as_ref(), tagline.as_ref()])
}
