//! A player's card. It changes in place, since a new one is slow to lay out.

use std::cell::RefCell;

use adw::prelude::*;
use draughts::Piece;
use messages::{Catalog, text};
use screens::damas::Seat;

use super::art;
use crate::paint::artwork::Artwork;
use crate::paint::picture;
use crate::widgets::{self, column, label, line, row};

/// A card that shows a [`Seat`].
pub struct SeatCard {
    /// The card, which is hidden while there is no game.
    pub root: gtk::Box,
    token: adw::Bin,
    name: gtk::Label,
    detail: gtk::Label,
    trophies: adw::Bin,
    captured: gtk::Label,
    shown: RefCell<Option<Seat>>,
}

impl SeatCard {
    /// A card with no player yet.
    pub fn new() -> Self {
        let token = adw::Bin::new();
        let name = line("", &["heading"]);
        let trophies = adw::Bin::new();
        let detail = line("", &["caption", "dim"]);
        let captured = label("", &["caption", "numeric"]);
        let upper = row(6, &[name.as_ref(), trophies.as_ref()]);
        let lower = row(6, &[detail.as_ref(), captured.as_ref()]);
        let lines = column(0, &[upper.as_ref(), lower.as_ref()]);
        lines.set_valign(gtk::Align::Center);
        let root = row(8, &[token.as_ref(), lines.as_ref()]);
        root.add_css_class("seat");
        Self { root, token, name, detail, trophies, captured, shown: RefCell::default() }
    }

    /// Keeps only the token, the name and the count of captures, so that two cards fit in a row.
    pub fn set_compact(&self, is_compact: bool) {
        self.detail.set_visible(!is_compact);
        self.trophies.set_visible(!is_compact);
    }

    /// Shows a player, or hides the card.
    pub fn show(&self, seat: Option<&Seat>, catalog: &Catalog) {
        let old = self.shown.replace(seat.cloned());
        self.root.set_visible(seat.is_some());
        let Some(seat) = seat.filter(|&seat| old.as_ref() != Some(seat)) else { return };
        widgets::set_class(&self.root, "active", seat.active);
        let name = catalog.say(&seat.name);
        self.name.set_text(&name);
        self.name.set_tooltip_text(Some(&name));
        self.detail.set_text(&catalog.say(&seat.detail));
        self.captured.set_text(&catalog.say(&text!("captured", count = seat.captured)));
        if old.as_ref().is_none_or(|old| old.side != seat.side) {
            let man = Piece { side: seat.side, king: false };
            let token = art::emblem(&["token", "coaster"], move |cr| art::piece(cr, man));
            self.token.set_child(Some(&token));
        }
        if old.is_none_or(|old| old.side != seat.side || old.captured != seat.captured) {
            self.trophies.set_child(Some(&trophies(seat)));
        }
    }
}

/// The captured pieces, overlapping in a row.
fn trophies(seat: &Seat) -> Artwork {
    const SIZE: i32 = 22;
    const STRIDE: i32 = 6;
    let count = seat.captured as i32;
    let man = Piece { side: seat.side.opponent(), king: false };
    let width = if count == 0 { 0 } else { SIZE + STRIDE * (count - 1) };
    let trophies = Artwork::new(width, SIZE, move |cr, _, height| {
        let scale = cr.matrix().xx();
        let one = picture::emblem(SIZE, scale as i32, |cr| art::trophy(cr, man));
        let Some(one) = one else { return Ok(()) };
        one.set_device_scale(scale, scale);
        let top = ((height - f64::from(SIZE)) / 2.0).floor();
        for index in 0..count {
            cr.set_source_surface(&one, (STRIDE * index).into(), top)?;
            cr.paint()?;
        }
        Ok(())
    });
    trophies.add_css_class("coaster");
    trophies
}
