//! The marks on a square, each within -0.5 to 0.5. They differ in shape, not only in colour.

use gtk::cairo;

use crate::paint::drawing::{Drawn, Paint, circle, polyline};

/// The wash over the squares of the last move.
pub const LAST_MOVE: Paint = Paint(0xFFD75E, 0.42);
/// The wash under the piece in hand, and under the target that it is dragged over.
pub const SELECTED: Paint = Paint(0x9BE08A, 0.6);
/// The arrow of a missed jump, or of a threat.
pub const MISSED: ArrowStyle = ArrowStyle { colour: ALARM, is_dotted: false };
/// The arrow of a mistake.
pub const MISTAKE: ArrowStyle = ArrowStyle { colour: ALARM, is_dotted: true };
/// The arrow of a legal move, or of a good one.
pub const LEGAL: ArrowStyle = ArrowStyle { colour: Paint(0x2B7A3B, 1.0), is_dotted: false };
/// The arrow of the computer's advice.
pub const ADVISED: ArrowStyle = ArrowStyle { colour: ADVICE, is_dotted: false };

const ADVICE: Paint = Paint(0x1C71D8, 1.0);
const ALARM: Paint = Paint(0xE0301E, 1.0);
const CREAM: Paint = Paint(0xFFF8E8, 1.0);

/// How an arrow is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct ArrowStyle {
    colour: Paint,
    is_dotted: bool,
}

/// Where the piece in hand can go.
pub fn dot(cr: &cairo::Context) -> Drawn {
    circle(cr, 0.0, 0.0, 0.15);
    Paint(0xD6F5C4, 0.95).apply(cr);
    cr.fill_preserve()?;
    Paint(0x1F4A1A, 0.7).stroke(cr, 0.025)
}

/// Round a piece that must capture, could have, or is at stake in a mistake.
pub fn ring(cr: &cairo::Context) -> Drawn {
    edged(cr, ALARM, 0.05, || circle(cr, 0.0, 0.0, 0.445))
}

/// Round the piece that a hint points at: a broken ring, unlike that of a capture.
pub fn hint(cr: &cairo::Context) -> Drawn {
    edged(cr, ADVICE, 0.06, || {
        for dash in (0..8).map(|dash| f64::from(dash) * std::f64::consts::FRAC_PI_4) {
            cr.new_sub_path();
            cr.arc(0.0, 0.0, 0.44, dash, dash + 0.4);
        }
    })
}

/// On the piece that a huff would remove.
pub fn cross(cr: &cairo::Context) -> Drawn {
    edged(cr, ALARM, 0.085, || {
        polyline(cr, [(-0.16, -0.19), (0.16, 0.13)]);
        polyline(cr, [(0.16, -0.19), (-0.16, 0.13)]);
    })
}

/// The keyboard's place on the board: a bracket at each corner.
pub fn cursor(cr: &cairo::Context) -> Drawn {
    edged(cr, Paint(0x1C71D8, 1.0), 0.055, || {
        for (x, y) in [(-0.44, -0.44), (0.44, -0.44), (0.44, 0.44), (-0.44, 0.44)] {
            polyline(cr, [(x * 0.5, y), (x, y), (x, y * 0.5)]);
        }
    })
}

/// The light round a man as it is crowned.
pub fn halo(cr: &cairo::Context) -> Drawn {
    for ray in 0..12 {
        let (sin, cos) = (f64::from(ray) * std::f64::consts::TAU / 12.0).sin_cos();
        polyline(cr, [0.36, 0.47].map(|radius| (cos * radius, sin * radius)));
    }
    Paint(0xFFE27A, 1.0).stroke(cr, 0.04)
}

/// A route through the centres of squares, in the same units.
pub fn arrow(cr: &cairo::Context, route: &[(f64, f64)], style: ArrowStyle) -> Drawn {
    let [first, second, ..] = route else { return Ok(()) };
    let [.., before, tip] = route else { return Ok(()) };
    let towards = |from: &(f64, f64), to: &(f64, f64), distance: f64| {
        let share = distance / (to.0 - from.0).hypot(to.1 - from.1);
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    };
    let neck = towards(tip, before, 0.34);
    let dx = (tip.0 - neck.0) * 0.6;
    let dy = (tip.1 - neck.1) * 0.6;
    let shaft = || {
        let bends = route[1..route.len() - 1].iter().copied();
        polyline(cr, [towards(first, second, 0.42)].into_iter().chain(bends).chain([neck]));
    };
    let head = || {
        polyline(cr, [*tip, (neck.0 - dy, neck.1 + dx), (neck.0 + dy, neck.1 - dx)]);
        cr.close_path();
    };
    head();
    CREAM.stroke(cr, 0.05)?;
    cr.set_dash(if style.is_dotted { &[0.06, 0.22] } else { &[] }, 0.0);
    edged(cr, style.colour, 0.13, shaft)?;
    cr.set_dash(&[], 0.0);
    head();
    style.colour.fill(cr)
}

/// Strokes a path with a light edge, so that it shows on any wood and any piece.
fn edged(cr: &cairo::Context, colour: Paint, width: f64, path: impl Fn()) -> Drawn {
    path();
    CREAM.stroke(cr, width + 0.045)?;
    path();
    colour.stroke(cr, width)
}
