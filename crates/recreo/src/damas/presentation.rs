//! The presentation screen: the program's name and its developers.

use draughts::{Piece, Side};
use gtk::prelude::*;
use messages::{Catalog, text};

use super::art;
use crate::app;
use crate::paint::artwork::Artwork;
use crate::widgets::{centred, column, label};

/// The game's emblem: a black king.
pub fn emblem(size: i32) -> Artwork {
    Artwork::emblem(size, |cr| art::piece(cr, Piece { side: Side::Black, king: true }))
}

/// The line that names the developers.
pub fn developers(catalog: &Catalog) -> String {
    catalog.say(&text!("developed-by", authors = app::authors()))
}

/// A plaque on the cover picture.
pub fn presentation(catalog: &Catalog) -> gtk::Overlay {
    let plaque = column(
        4,
        &[
            emblem(132).as_ref(),
            centred(label(&app::NAME.to_uppercase(), &["overline"])).as_ref(),
            centred(label(&catalog.say(&text!("damas-name")), &["wordmark"])).as_ref(),
            centred(label(&developers(catalog), &["tagline"])).as_ref(),
        ],
    );
    plaque.add_css_class("plaque");
    plaque.set_halign(gtk::Align::Center);
    plaque.set_valign(gtk::Align::Center);
    let presentation = gtk::Overlay::builder().child(&Artwork::new(1, 1, art::cover)).build();
    presentation.add_overlay(&plaque);
    presentation
}
