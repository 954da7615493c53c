//! The menu of the gardens, season by season.

use std::cell::Cell;

use gtk::prelude::*;
use messages::text;
use players::snake::gardens::Gardens;
use screens::snake::{Event, words};
use snake::garden::Season;

use super::chooser::Chooser;
use super::update::Update;
use crate::snake::builder::Builder;
use crate::snake::icons;
use crate::widgets::{self, centred, column, label, line, row};

/// Puts it into a card.
pub fn fill(card: &gtk::Box, chooser: &Chooser, builder: &Builder) -> Update {
    let mut tiles = Vec::new();
    let seasons = column(3, &[]);
    for season in Season::ALL {
        let shelf = gtk::Box::builder().homogeneous(true).spacing(4).build();
        for number in season.gardens() {
            let tile = tile(number, season, chooser, builder);
            shelf.append(&tile);
            tiles.push((number, tile));
        }
        seasons.append(&label(&builder.say(&words::season(season)), &["caption-heading"]));
        seasons.append(&shelf);
    }
    let name = line("", &["heading"]);
    let best = builder.button(&text!("snake-best"), Event::WatchBest);
    best.set_hexpand(false);
    card.append(&seasons);
    card.append(&row(6, &[name.as_ref(), best.as_ref()]));
    let builder = builder.clone();
    let drawn_for = Cell::new(None);
    Box::new(move |screen| {
        let chosen = screen.choices().garden;
        let gardens = &screen.holdings().gardens;
        name.set_text(&builder.say(&words::garden(chosen)));
        best.set_sensitive(gardens.best(chosen).is_some());
        let is_outdated = drawn_for.replace(Some(screen.readings())) != Some(screen.readings());
        for (number, tile) in &tiles {
            widgets::set_class(tile, "chosen", *number == chosen);
            if is_outdated {
                show_stars(tile, *number, gardens, &builder);
            }
        }
    })
}

fn tile(number: usize, season: Season, chooser: &Chooser, builder: &Builder) -> gtk::Button {
    let class = ["spring", "summer", "autumn", "winter"][season as usize];
    let tile = gtk::Button::builder().css_classes(["garden", class]).build();
    widgets::name_for_screen_reader(&tile, &builder.say(&words::garden(number)));
    let chooser = chooser.clone();
    tile.connect_clicked(move |_| chooser.change(|choices| choices.garden = number));
    tile
}

fn show_stars(tile: &gtk::Button, number: usize, gardens: &Gardens, builder: &Builder) {
    let content = column(0, &[centred(label(&number.to_string(), &["heading"])).as_ref()]);
    content.set_valign(gtk::Align::Center);
    if gardens.is_open(number) {
        let stars = gardens.stars(number);
        content.append(&icons::stars(stars, &builder.say(&text!("stars", stars = stars))));
    } else {
        widgets::explain(tile, builder.say(&text!("garden-closed")));
    }
    tile.set_child(Some(&content));
    tile.set_sensitive(gardens.is_open(number));
}
