//! A game's card.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{Orientation, cairo};
use messages::{Catalog, text};
use screens::launcher;

use crate::paint::artwork::Artwork;
use crate::paint::drawing::Drawn;
use crate::widgets::{centred, column, label, paragraph, set_class};

/// Draws a game's picture to any width and height.
pub type Cover = fn(&cairo::Context, f64, f64) -> Drawn;

/// A button with a game's picture, its name and what it is about.
pub struct Card {
    /// All of it.
    pub button: gtk::Button,
    content: gtk::Box,
    about: gtk::Label,
    blurb: String,
    unfinished: gtk::Label,
    play: gtk::Label,
}

impl Card {
    /// A card whose picture stands above its words. The style sheet gives the picture its size.
    pub fn new(cover: Cover, name: &str, blurb: String) -> Self {
        let picture = Artwork::new(1, 1, cover);
        picture.add_css_class("game-cover");
        let about = paragraph("", &[]);
        let unfinished = paragraph("", &["accent", "heading"]);
        let words =
            column(2, &[label(name, &["title-2"]).as_ref(), about.as_ref(), unfinished.as_ref()]);
        words.set_vexpand(true);
        let play = centred(label("", &["play-pill"]));
        let caption = column(0, &[words.as_ref(), play.as_ref()]);
        caption.add_css_class("game-caption");
        caption.set_hexpand(true);
        let content = column(0, &[picture.as_ref(), caption.as_ref()]);
        let button = gtk::Button::builder()
            .child(&content)
            .css_classes(["game-card"])
            .overflow(gtk::Overflow::Hidden)
            .build();
        button.update_property(&[Property::Label(name)]);
        Self { button, content, about, blurb, unfinished, play }
    }

    /// Shows the player's progress, or else what the game is about, and what they can go on with.
    pub fn show(&self, card: &launcher::Card, catalog: &Catalog) {
        // A line breaks between figures, and never inside one.
        let unbroken = |figure| catalog.say(figure).replace(' ', "\u{A0}");
        let progress: Vec<_> = card.progress.iter().map(unbroken).collect();
        let about = if progress.is_empty() { self.blurb.clone() } else { progress.join(" · ") };
        let unfinished = card.unfinished.as_ref().map(|unfinished| catalog.say(unfinished));
        self.about.set_text(&about);
        self.about.set_visible(!progress.is_empty() || unfinished.is_none());
        set_class(&self.about, "dim", progress.is_empty());
        self.unfinished.set_visible(unfinished.is_some());
        self.play.set_text(&catalog.say(&if unfinished.is_some() {
            text!("continue")
        } else {
            text!("play")
        }));
        let unfinished = unfinished.unwrap_or_default();
        self.unfinished.set_text(&unfinished);
        self.button.update_property(&[Property::Description(&format!("{about} {unfinished}"))]);
    }

    /// Puts the picture beside the words, for a list, or back above them.
    pub fn set_sideways(&self, is_sideways: bool) {
        let flow = if is_sideways { Orientation::Horizontal } else { Orientation::Vertical };
        self.content.set_orientation(flow);
        self.play.set_halign(if is_sideways { gtk::Align::End } else { gtk::Align::Fill });
    }
}
