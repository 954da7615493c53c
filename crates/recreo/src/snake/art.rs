//! Snakes and their pills, drawn in units of one cell, with cell centres on whole numbers.

use std::f64::consts::TAU;

use gtk::cairo;
use snake::Cell;

use crate::paint::drawing::{Drawn, Paint, circle, isolated, polyline};

/// A point in cells.
pub type Point = (f64, f64);

/// Outline, body and markings. The second snake is darker and has rings for spots, so that the two
/// differ without their colours.
const SKINS: [[u32; 3]; 2] = [[0x8A4A06, 0xFFB627, 0xFFF0B8], [0x1B2668, 0x4763E0, 0xC9D6FF]];
const GIRTH: f64 = 0.62;
const OUTLINE: f64 = 0.07;

/// How far a fresh swallow stands out on each side of the body.
const SWELLING: f64 = 0.14;

/// The centre of a cell.
pub fn centre((x, y): Cell) -> Point {
    (x.into(), y.into())
}

/// The point at a share of the way from one cell to another.
pub fn between(from: Cell, to: Cell, share: f64) -> Point {
    let (x, y) = centre(from);
    (x + f64::from(to.0 - from.0) * share, y + f64::from(to.1 - from.1) * share)
}

/// A stretch of body through these points, cut square at its ends, with a marking on each of `marks`.
/// `round_end` adds a ball at a point, wider than the body by so much on each side.
pub fn body(
    cr: &cairo::Context,
    snake: usize,
    points: &[Point],
    round_end: Option<(Point, f64)>,
    marks: &[Point],
) -> Drawn {
    let [outline, skin, marking] = SKINS[snake % 2];
    cr.set_line_cap(cairo::LineCap::Butt);
    for (colour, girth) in [(outline, GIRTH + 2.0 * OUTLINE), (skin, GIRTH)] {
        polyline(cr, points.iter().copied());
        Paint(colour, 1.0).stroke(cr, girth)?;
        if let Some(((x, y), swelling)) = round_end {
            circle(cr, x, y, girth / 2.0 + swelling);
            cr.fill()?;
        }
    }
    cr.set_line_cap(cairo::LineCap::Round);
    for &(x, y) in marks {
        circle(cr, x, y, 0.12);
    }
    if snake == 0 { Paint(marking, 1.0).fill(cr) } else { Paint(marking, 1.0).stroke(cr, 0.06) }
}

/// The radius of a swallow that has this share of its swelling left.
pub fn swallow_reach(left: f64) -> f64 {
    GIRTH / 2.0 + OUTLINE + SWELLING * left
}

/// The outline of a swallow, which goes under the body so that the two merge. It fills one cell.
pub fn swallow_outline(cr: &cairo::Context, snake: usize) -> Drawn {
    circle(cr, 0.0, 0.0, 0.5);
    Paint(SKINS[snake % 2][0], 1.0).fill(cr)
}

/// The skin of a swallow, which goes over the body, to the scale of its outline.
pub fn swallow_skin(cr: &cairo::Context, snake: usize) -> Drawn {
    let [_, skin, marking] = SKINS[snake % 2];
    circle(cr, 0.0, 0.0, 0.5 * (1.0 - OUTLINE / swallow_reach(0.5)));
    Paint(skin, 1.0).fill(cr)?;
    circle(cr, 0.0, 0.0, 0.18);
    Paint(marking, 1.0).fill(cr)
}

/// A head that faces an angle, clockwise from the right.
pub fn head(cr: &cairo::Context, snake: usize, (x, y): Point, angle: f64, dazed: bool) -> Drawn {
    isolated(cr, || {
        cr.translate(x, y);
        cr.rotate(angle);
        if !dazed {
            polyline(cr, [(0.4, 0.0), (0.64, 0.0), (0.74, -0.08), (0.64, 0.0), (0.74, 0.08)]);
            Paint(0xD7263D, 1.0).stroke(cr, 0.06)?;
        }
        body(cr, snake, &[], Some(((0.02, 0.0), 0.12)), &[])?;
        for side in [-0.22, 0.22] {
            circle(cr, 0.04, side, 0.19);
            Paint(0xFFFFFF, 1.0).fill(cr)?;
            if dazed {
                polyline(cr, [(-0.05, side - 0.09), (0.13, side + 0.09)]);
                polyline(cr, [(0.13, side - 0.09), (-0.05, side + 0.09)]);
                Paint(0x22181C, 1.0).stroke(cr, 0.06)?;
            } else {
                circle(cr, 0.1, side, 0.1);
            }
            circle(cr, 0.34, side * 0.4, 0.025);
            Paint(0x22181C, 1.0).fill(cr)?;
        }
        Ok(())
    })
}

/// A capsule, half red and half white.
pub fn pill(cr: &cairo::Context, (x, y): Point) -> Drawn {
    let low = (x - 0.17, y + 0.17);
    let high = (x + 0.17, y - 0.17);
    for (from, to, colour, width) in [
        (low, high, 0x5E1020, 0.52),
        (low, (x, y), 0xFFFFFF, 0.4),
        ((x + 0.1, y - 0.1), high, 0xE8304A, 0.4),
    ] {
        polyline(cr, [from, to]);
        Paint(colour, 1.0).stroke(cr, width)?;
    }
    circle(cr, x + 0.11, y - 0.23, 0.05);
    Paint(0xFFFFFF, 0.9).fill(cr)
}

/// The burst where a snake crashed.
pub fn burst(cr: &cairo::Context, (x, y): Point) -> Drawn {
    for (size, colour) in [(0.78, 0xC81E1E), (0.56, 0xFFE45C), (0.26, 0xFFFFFF)] {
        polyline(
            cr,
            (0..18).map(|point| {
                let reach = if point % 2 == 0 { size } else { size * 0.5 };
                let angle = f64::from(point) * TAU / 18.0;
                (x + reach * angle.cos(), y + reach * angle.sin())
            }),
        );
        Paint(colour, 1.0).fill(cr)?;
    }
    Ok(())
}
