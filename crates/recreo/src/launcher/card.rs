//! A game's card.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{Orientation, cairo};

use crate::paint::artwork::Artwork;
use crate::paint::drawing::Drawn;
use crate::widgets::{centred, column, label, paragraph};

/// Draws a game's picture to any width and height.
pub type Cover = fn(&cairo::Context, f64, f64) -> Drawn;

/// A button with a game's picture, its name and what it is about.
pub struct Card {
    /// All of it.
    pub button: gtk::Button,
    content: gtk::Box,
    play: gtk::Label,
}

impl Card {
    /// A card whose picture stands above its words. The style sheet gives the picture its size.
    pub fn new(cover: Cover, name: &str, blurb: &str, play: &str) -> Self {
        let picture = Artwork::new(1, 1, cover);
        picture.add_css_class("game-cover");
        let words =
            column(2, &[label(name, &["title-2"]).as_ref(), paragraph(blurb, &["dim"]).as_ref()]);
        words.set_vexpand(true);
        let play = centred(label(play, &["play-pill"]));
        let caption = column(0, &[words.as_ref(), play.as_ref()]);
        caption.add_css_class("game-caption");
        caption.set_hexpand(true);
        let content = column(0, &[picture.as_ref(), caption.as_ref()]);
        let button = gtk::Button::builder()
            .child(&content)
            .css_classes(["game-card"])
            .overflow(gtk::Overflow::Hidden)
            .build();
        button.update_property(&[Property::Label(name), Property::Description(blurb)]);
        Self { button, content, play }
    }

    /// Puts the picture beside the words, for a list, or back above them.
    pub fn set_sideways(&self, is_sideways: bool) {
        let flow = if is_sideways { Orientation::Horizontal } else { Orientation::Vertical };
        self.content.set_orientation(flow);
        self.play.set_halign(if is_sideways { gtk::Align::End } else { gtk::Align::Fill });
    }
}
