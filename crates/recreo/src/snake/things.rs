//! What a snake meets, drawn in units of one cell: pills, burrows, gates, hedgehogs and warnings.

use std::f64::consts::TAU;

use gtk::cairo;
use snake::Cell;
use snake::play::Flavour;

use super::art::{Point, centre};
use crate::paint::drawing::{Drawn, Paint, circle, polyline, rounded_square};

/// A capsule. The golden one has a star, and the one that shortens a minus sign.
pub fn pill(cr: &cairo::Context, (x, y): Point, flavour: Flavour) -> Drawn {
    let low = (x - 0.17, y + 0.17);
    let high = (x + 0.17, y - 0.17);
    let [outline, lower, upper] = match flavour {
        Flavour::Plain => [0x5E1020, 0xFFFFFF, 0xE8304A],
        Flavour::Golden(_) => [0x6B4300, 0xFFC21A, 0xFFC21A],
        Flavour::Shortening => [0x08304F, 0x1FA8E8, 0x1FA8E8],
    };
    let girth = if flavour == Flavour::Plain { 0.4 } else { 0.48 };
    for (from, to, colour, width) in [
        (low, high, outline, girth + 0.12),
        (low, (x, y), lower, girth),
        ((x + 0.1, y - 0.1), high, upper, girth),
    ] {
        polyline(cr, [from, to]);
        Paint(colour, 1.0).stroke(cr, width)?;
    }
    match flavour {
        Flavour::Plain => circle(cr, x + 0.11, y - 0.23, 0.05),
        Flavour::Golden(_) => star(cr, (x, y), 0.24),
        Flavour::Shortening => cr.rectangle(x - 0.19, y - 0.06, 0.38, 0.12),
    }
    Paint(0xFFFFFF, 1.0).fill(cr)
}

/// Adds a star to the path.
pub fn star(cr: &cairo::Context, (x, y): Point, radius: f64) {
    let point = |point: u8| {
        let reach = if point.is_multiple_of(2) { radius } else { 0.46 * radius };
        let (across, up) = (f64::from(point) * TAU / 10.0).sin_cos();
        (x + reach * across, y - reach * up)
    };
    polyline(cr, (0..10).map(point));
    cr.close_path();
}

/// The ring round a golden pill, of which this share is left.
pub fn timer(cr: &cairo::Context, (x, y): Point, left: f64) -> Drawn {
    [(0x6B4300, 0.17), (0xFFD84A, 0.09)].into_iter().try_for_each(|(colour, width)| {
        cr.arc(x, y, 0.62, -TAU / 4.0, (left - 0.25) * TAU);
        Paint(colour, 1.0).stroke(cr, width)
    })
}

/// An end of the burrow with a number from 0. The first has a plain rim, and the second a dotted one.
pub fn hole(cr: &cairo::Context, burrow: usize) -> Drawn {
    let rim = if burrow == 0 { 0xC9853F } else { 0xB07CE8 };
    for (radius, colour) in [(0.5, 0x3A2110), (0.45, rim), (0.33, 0x140A04)] {
        circle(cr, 0.0, 0.0, radius);
        Paint(colour, 1.0).fill(cr)?;
    }
    for stone in 0..8 * burrow {
        let (down, across) = (stone as f64 * TAU / 8.0).sin_cos();
        circle(cr, 0.39 * across, 0.39 * down, 0.05);
    }
    Paint(0xFFFFFF, 1.0).fill(cr)
}

/// A gate of planks, with a padlock.
pub fn shut_gate(cr: &cairo::Context) -> Drawn {
    rounded_square(cr, -0.5, 0.5, 0.1);
    Paint(0x4A2A10, 1.0).fill(cr)?;
    for left in [-0.43, -0.13, 0.17] {
        cr.rectangle(left, -0.43, 0.26, 0.86);
    }
    Paint(0xB9793A, 1.0).fill(cr)?;
    cr.arc(0.0, -0.06, 0.13, TAU / 2.0, TAU);
    Paint(0x22181C, 1.0).stroke(cr, 0.08)?;
    cr.rectangle(-0.21, -0.06, 0.42, 0.32);
    Paint(0x22181C, 1.0).fill(cr)?;
    circle(cr, 0.0, 0.09, 0.06);
    Paint(0xFFE45C, 1.0).fill(cr)
}

/// The open gate in its glow, which fills three cells each way. The way out is upwards.
pub fn open_gate(cr: &cairo::Context) -> Drawn {
    cr.scale(1.0 / 3.0, 1.0 / 3.0);
    for radius in [1.45, 1.15, 0.85] {
        circle(cr, 0.0, 0.0, radius);
        Paint(0xFFC21A, 0.28).fill(cr)?;
    }
    cr.rectangle(-0.45, -1.2, 0.9, 1.7);
    Paint(0xFFF6C8, 1.0).fill(cr)?;
    for side in [-0.5, 0.5] {
        polyline(cr, [(side, -1.15), (side, 0.45)]);
    }
    Paint(0x7A4A1C, 1.0).stroke(cr, 0.14)?;
    for tip in [-0.7, -0.2] {
        polyline(cr, [(-0.24, tip + 0.28), (0.0, tip), (0.24, tip + 0.28)]);
    }
    Paint(0x1F8A3E, 1.0).stroke(cr, 0.15)
}

/// The path that a hedgehog has worn.
pub fn track(cr: &cairo::Context, round: &[Cell]) -> Drawn {
    polyline(cr, round.iter().copied().map(centre));
    cr.close_path();
    Paint(0x8A5A2B, 0.35).apply(cr);
    cr.set_line_width(0.5);
    cr.stroke()?;
    for &cell in round {
        let (x, y) = centre(cell);
        circle(cr, x, y, 0.06);
    }
    Paint(0xA8733C, 1.0).fill(cr)
}

/// A hedgehog seen from above, facing right. At night the moon is on its spines.
pub fn hedgehog(cr: &cairo::Context, is_night: bool) -> Drawn {
    let coats = if is_night {
        [0x2A1808, 0xF2DDB8, 0x6B4220, 0xD9B684]
    } else {
        [0xFFF0D0, 0x2A1808, 0x7A5230, 0xB58A58]
    };
    polyline(cr, [(0.1, -0.24), (0.44, 0.0), (0.1, 0.24)]);
    Paint(0x2A1808, 1.0).stroke(cr, 0.1)?;
    polyline(cr, [(0.1, -0.24), (0.44, 0.0), (0.1, 0.24)]);
    Paint(0xF7D9A8, 1.0).fill(cr)?;
    for (radius, colour) in [0.44, 0.4, 0.3, 0.16].into_iter().zip(coats) {
        let spine = |point: u8| {
            let reach = if point.is_multiple_of(2) { radius } else { 0.68 * radius };
            let (down, across) = (f64::from(point) * TAU / 26.0).sin_cos();
            (reach * across.min(0.6) - 0.06, reach * down)
        };
        polyline(cr, (0..26).map(spine));
        Paint(colour, 1.0).fill(cr)?;
    }
    for (x, y, radius) in [(0.26, -0.07, 0.035), (0.26, 0.07, 0.035), (0.44, 0.0, 0.055)] {
        circle(cr, x, y, radius);
    }
    Paint(0x140A04, 1.0).fill(cr)
}

/// The stripes on a cell that the hedge is about to take.
pub fn warning(cr: &cairo::Context) -> Drawn {
    Paint(0xE8304A, 0.22).apply(cr);
    cr.paint()?;
    for shift in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        polyline(cr, [(shift - 0.6, 0.6), (shift + 0.6, -0.6)]);
    }
    Paint(0xE8304A, 0.75).stroke(cr, 0.11)
}
