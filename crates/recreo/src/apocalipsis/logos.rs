//! The logos of the game and of its company.

use gtk::prelude::*;
use messages::text;
use screens::apocalipsis::COMPANY;

use super::builder::Builder;
use super::sprites;
use crate::paint::artwork::Artwork;
use crate::widgets::{self, label, row};

/// The hand before the red moon.
pub fn game(builder: &Builder) -> gtk::Box {
    named(&sprites::LOGO.widget("game-logo"), &builder.say(&text!("game-logo")))
}

/// The company's emblem and its name.
pub fn company(builder: &Builder) -> gtk::Box {
    let name = builder.say(&text!("company-logo", company = COMPANY));
    let emblem = named(&sprites::STUDIO.widget("company-logo"), &name);
    let company = row(10, &[emblem.as_ref(), label(COMPANY, &["company"]).as_ref()]);
    company.set_halign(gtk::Align::Center);
    company
}

/// A picture that a screen reader can name.
fn named(picture: &Artwork, name: &str) -> gtk::Box {
    let logo = gtk::Box::builder()
        .accessible_role(gtk::AccessibleRole::Img)
        .halign(gtk::Align::Center)
        .build();
    widgets::name_for_screen_reader(&logo, name);
    logo.append(picture);
    logo
}
