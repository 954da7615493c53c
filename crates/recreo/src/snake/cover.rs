//! The picture on the launcher's card.

use std::f64::consts::TAU;

use gtk::cairo;
use snake::garden::Season;
use snake::play::Flavour;

use super::palette::Palette;
use super::{art, garden, things};
use crate::paint::drawing::{Drawn, Paint, shade};

/// A snake among rocks, making for a pill.
pub fn cover(cr: &cairo::Context, width: f64, height: f64) -> Drawn {
    let cell = (width / 8.0).max(height / 7.0);
    cr.translate(width / 2.0, height / 2.0);
    cr.scale(cell, cell);
    cr.translate(-5.5, -5.0);
    let palette = Palette { season: Season::Spring, is_night: false };
    garden::draw(cr, (12, 11), palette)?;
    garden::rocks(cr, &[(3, 3), (4, 3), (3, 4), (8, 7), (9, 7)], palette)?;
    let path = [(0, 7), (3, 7), (3, 6), (6, 6), (6, 5), (8, 5), (8, 4)].map(art::centre);
    art::body(
        cr,
        0,
        &path,
        None,
        &[&path[..6], &[(2.0, 7.0), (4.0, 6.0), (5.0, 6.0), (7.0, 5.0)]].concat(),
    )?;
    art::head(cr, 0, (8.0, 4.0), -TAU / 4.0, false)?;
    things::pill(cr, (7.0, 2.8), Flavour::Plain)?;
    shade(
        cr,
        &cairo::RadialGradient::new(5.5, 5.0, 3.0, 5.5, 5.0, 7.0),
        &[(0.0, Paint(0x1D5A30, 0.0)), (1.0, Paint(0x1D5A30, 0.4))],
    )?;
    cr.paint()
}
