//! The presentation screen: the program's name and its developers.

use draughts::{Piece, Side};
use gtk::prelude::*;
use messages::{Catalog, text};

use super::art;
use crate::about;
use crate::paint::artwork::Artwork;
use crate::widgets::{centred, column, label};

/// The game's emblem: a black king, with the style classes that give it a size.
pub fn emblem(classes: &[&str]) -> Artwork {
    art::emblem(classes, |cr| art::piece(cr, Piece { side: Side::Black, king: true }))
}

/// The line that names the developers.
pub fn developers(catalog: &Catalog) -> String {
    catalog.say(&text!("developed-by", authors = about::authors()))
}

/// A plaque on the cover picture.
pub fn presentation(catalog: &Catalog) -> gtk::Overlay {
    let plaque = column(
        4,
        &[
            emblem(&["cover-emblem"]).as_ref(),
            centred(label(&about::NAME.to_uppercase(), &["overline"])).as_ref(),
            wrapping(&catalog.say(&text!("damas-name")), "wordmark").as_ref(),
            wrapping(&developers(catalog), "tagline").as_ref(),
        ],
    );
    plaque.add_css_class("plaque");
    plaque.set_halign(gtk::Align::Center);
    plaque.set_valign(gtk::Align::Center);
    let presentation = gtk::Overlay::builder().child(&Artwork::new(1, 1, art::cover)).build();
    presentation.add_overlay(&plaque);
    presentation
}

/// A centred text that keeps to one line where it can.
fn wrapping(text: &str, class: &str) -> gtk::Label {
    let label = centred(label(text, &[class]));
    label.set_wrap(true);
    label
}
