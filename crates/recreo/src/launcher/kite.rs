//! Recreo's emblem.

use gtk::cairo;

use crate::paint::drawing::{Drawn, Paint, polyline};

/// A kite, as flown at break time, drawn from -0.5 to 0.5 on both axes.
pub fn kite(cr: &cairo::Context) -> Drawn {
    cr.rotate(0.45);
    let top = (0.0, -0.5);
    let right = (0.26, -0.24);
    let bottom = (0.0, 0.2);
    let left = (-0.26, -0.24);
    let cross = (0.0, -0.24);
    cr.move_to(bottom.0, bottom.1);
    cr.curve_to(0.0, 0.34, 0.2, 0.26, 0.16, 0.42);
    Paint(0xB08968, 1.0).stroke(cr, 0.03)?;
    for (from, to, colour) in [
        (top, right, 0xF2B134),
        (right, bottom, 0x2E86AB),
        (bottom, left, 0x4C9F70),
        (left, top, 0xD1495B),
    ] {
        polyline(cr, [cross, from, to]);
        Paint(colour, 1.0).fill(cr)?;
    }
    polyline(cr, [top, bottom]);
    polyline(cr, [left, right]);
    Paint(0xFFF6E5, 0.9).stroke(cr, 0.022)?;
    for (x, y, colour) in [(0.07, 0.3, 0xD1495B), (0.16, 0.41, 0xF2B134)] {
        polyline(
            cr,
            [
                (x - 0.07, y - 0.01),
                (x + 0.07, y + 0.01),
                (x + 0.04, y - 0.07),
                (x - 0.04, y + 0.07),
            ],
        );
        Paint(colour, 1.0).fill(cr)?;
    }
    Ok(())
}
