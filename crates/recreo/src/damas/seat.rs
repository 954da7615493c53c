//! A player's card beside the board. It changes in place, since a new one is slow to lay out.

use std::cell::RefCell;

use adw::prelude::*;
use draughts::Piece;
use messages::{Catalog, text};
use screens::damas::Seat;

use super::art;
use crate::paint::artwork::{self, Artwork};
use crate::widgets::{self, column, label, line, row};

/// A card that shows a [`Seat`].
pub struct SeatCard {
    pub root: gtk::Box,
    token: adw::Bin,
    name: gtk::Label,
    detail: gtk::Label,
    trophies: adw::Bin,
    captured: gtk::Label,
    shown: RefCell<Option<Seat>>,
}

impl SeatCard {
    pub fn new() -> Self {
        let (token, trophies) = (adw::Bin::new(), adw::Bin::new());
        let (name, detail) = (line("", &["heading"]), line("", &["caption", "dim"]));
        let captured = label("", &["caption", "numeric"]);
        captured.set_xalign(1.0);
        let lines = column(
            0,
            &[
                row(6, &[name.as_ref(), trophies.as_ref()]).as_ref(),
                row(6, &[detail.as_ref(), captured.as_ref()]).as_ref(),
            ],
        );
        lines.set_valign(gtk::Align::Center);
        let root = row(8, &[token.as_ref(), lines.as_ref()]);
        root.add_css_class("seat");
        Self { root, token, name, detail, trophies, captured, shown: RefCell::default() }
    }

    pub fn show(&self, seat: Option<&Seat>, catalog: &Catalog) {
        let old = self.shown.replace(seat.cloned());
        self.root.set_visible(seat.is_some());
        let Some(seat) = seat.filter(|&seat| old.as_ref() != Some(seat)) else { return };
        widgets::set_class(&self.root, "active", seat.active);
        let (side, name) = (seat.side, catalog.say(&seat.name));
        self.name.set_text(&name);
        self.name.set_tooltip_text(Some(&name));
        self.detail.set_text(&catalog.say(&seat.detail));
        self.captured.set_text(&catalog.say(&text!("captured", count = seat.captured)));
        if old.as_ref().is_none_or(|old| old.side != side) {
            let token = Artwork::emblem(44, move |cr| art::piece(cr, Piece { side, king: false }));
            token.add_css_class("coaster");
            self.token.set_child(Some(&token));
        }
        if old.is_none_or(|old| (old.side, old.captured) != (side, seat.captured)) {
            self.trophies.set_child(Some(&trophies(seat)));
        }
    }
}

/// The captured pieces, overlapping in a row.
fn trophies(seat: &Seat) -> Artwork {
    const SIZE: i32 = 22;
    const STRIDE: i32 = 6;
    let (count, piece) = (seat.captured as i32, Piece { side: seat.side.opponent(), king: false });
    let width = if count == 0 { 0 } else { SIZE + STRIDE * (count - 1) };
    let trophies = Artwork::new(width, SIZE, move |cr, _, height| {
        let scale = cr.matrix().xx();
        let one = artwork::emblem(SIZE, scale as i32, |cr| art::piece(cr, piece));
        let Some(one) = one else { return Ok(()) };
        one.set_device_scale(scale, scale);
        let top = ((height - f64::from(SIZE)) / 2.0).floor();
        (0..count).try_for_each(|index| {
            cr.set_source_surface(&one, (STRIDE * index).into(), top)?;
            cr.paint()
        })
    });
    trophies.add_css_class("coaster");
    trophies
}
