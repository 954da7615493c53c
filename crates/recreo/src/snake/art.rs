//! Snakes, drawn in units of one cell, with cell centres on whole numbers.

use std::f64::consts::TAU;

use gtk::cairo;
use snake::Cell;
use snake::duel::Party;

use crate::paint::drawing::{Drawn, Paint, circle, isolated, polyline};

/// A point in cells.
pub type Point = (f64, f64);

/// Outline, body and markings.
const SKINS: [[u32; 3]; Party::MOST] = [
    [0x8A4A06, 0xFFB627, 0xFFF0B8],
    [0x1B2668, 0x4F74F0, 0xD5E0FF],
    [0x6E1410, 0xFF7059, 0x4A0D0A],
    [0x3A1560, 0xA459E0, 0xFFFFFF],
];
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

/// The cell that a body reaches towards from one to the next, which in a burrow is none but its own.
pub fn towards(from: Cell, to: Cell) -> Cell {
    if (from.0 - to.0).abs() + (from.1 - to.1).abs() <= 1 { to } else { from }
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
    let [outline, skin, _] = SKINS[snake];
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
    marks.iter().try_for_each(|&point| marking(cr, snake, point))
}

/// Spots, rings, diamonds or crosses, so that the snakes differ without their colours.
fn marking(cr: &cairo::Context, snake: usize, (x, y): Point) -> Drawn {
    let paint = Paint(SKINS[snake][2], 1.0);
    match snake {
        0 => {
            circle(cr, x, y, 0.12);
            paint.fill(cr)
        }
        1 => {
            circle(cr, x, y, 0.14);
            paint.stroke(cr, 0.06)
        }
        2 => {
            polyline(cr, [(x - 0.22, y), (x, y - 0.22), (x + 0.22, y), (x, y + 0.22)]);
            paint.fill(cr)
        }
        _ => {
            for lean in [-0.13, 0.13] {
                polyline(cr, [(x - 0.13, y - lean), (x + 0.13, y + lean)]);
            }
            paint.stroke(cr, 0.08)
        }
    }
}

/// The radius of a swallow that has this share of its swelling left.
pub fn swallow_reach(left: f64) -> f64 {
    GIRTH / 2.0 + OUTLINE + SWELLING * left
}

/// The outline of a swallow, which goes under the body so that the two merge. It fills one cell.
pub fn swallow_outline(cr: &cairo::Context, snake: usize) -> Drawn {
    circle(cr, 0.0, 0.0, 0.5);
    Paint(SKINS[snake][0], 1.0).fill(cr)
}

/// The skin of a swallow, which goes over the body, to the scale of its outline.
pub fn swallow_skin(cr: &cairo::Context, snake: usize) -> Drawn {
    circle(cr, 0.0, 0.0, 0.5 * (1.0 - OUTLINE / swallow_reach(0.5)));
    Paint(SKINS[snake][1], 1.0).fill(cr)?;
    marking(cr, snake, (0.0, 0.0))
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
