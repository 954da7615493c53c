//! A lacquered piece, drawn within a square that runs from -0.5 to 0.5.

use std::f64::consts::TAU;

use draughts::{Piece, Side};
use gtk::cairo::{self, LinearGradient, RadialGradient};

use crate::paint::drawing::{Drawn, Paint, circle, isolated, polyline, shade};

const RADIUS: f64 = 0.385;
const THICKNESS: f64 = 0.055;
const RIDGES: u32 = 36;

struct Lacquer {
    lit: u32,
    body: u32,
    shaded: u32,
    edge: u32,
    outline: Paint,
    groove: Paint,
    glint: Paint,
}

const EBONY: Lacquer = Lacquer {
    lit: 0x57504F,
    body: 0x2A2526,
    shaded: 0x161314,
    edge: 0x0E0C0C,
    outline: Paint(0x000000, 0.8),
    groove: Paint(0x000000, 0.65),
    glint: Paint(0xFFF1E0, 0.3),
};

const IVORY: Lacquer = Lacquer {
    lit: 0xFFFDF6,
    body: 0xF4E9D2,
    shaded: 0xDCC9A4,
    edge: 0xB79D72,
    outline: Paint(0x4A2F14, 0.7),
    groove: Paint(0x8A6A3A, 0.45),
    glint: Paint(0xFFFFFF, 0.95),
};

/// A man, or a king: two discs and a crown, so that it differs in shape as well as colour.
pub fn piece(cr: &cairo::Context, piece: Piece) -> Drawn {
    let lacquer = if piece.side == Side::Black { &EBONY } else { &IVORY };
    let shadow =
        [(0.0, Paint(0x140800, 0.6)), (0.5, Paint(0x140800, 0.25)), (1.0, Paint(0x140800, 0.0))];
    shade(cr, &RadialGradient::new(0.01, 0.05, RADIUS - 0.05, 0.01, 0.05, 0.45), &shadow)?;
    circle(cr, 0.01, 0.05, 0.45);
    cr.fill()?;
    isolated(cr, || {
        cr.translate(0.0, if piece.king { -0.01 } else { -THICKNESS / 2.0 });
        disc(cr, lacquer)?;
        if piece.king {
            cr.translate(0.0, -THICKNESS - 0.005);
            disc(cr, lacquer)?;
            cr.scale(0.5, 0.5);
            crown(cr)
        } else {
            groove(cr, lacquer, 0.17)?;
            groove(cr, lacquer, 0.07)
        }
    })
}

/// A captured piece. A black one has a light rim, which parts it from those that it overlaps.
pub fn trophy(cr: &cairo::Context, captured: Piece) -> Drawn {
    piece(cr, captured)?;
    if captured.side == Side::Black {
        circle(cr, 0.0, 0.0, RADIUS);
        Paint(IVORY.shaded, 0.8).stroke(cr, 0.045)?;
    }
    Ok(())
}

fn disc(cr: &cairo::Context, lacquer: &Lacquer) -> Drawn {
    cr.new_path();
    cr.arc(0.0, THICKNESS, RADIUS, 0.0, TAU / 2.0);
    cr.arc(0.0, 0.0, RADIUS, TAU / 2.0, TAU);
    cr.close_path();
    let opaque = |colour| Paint(colour, 1.0);
    let side =
        [(0.0, opaque(lacquer.edge)), (0.35, opaque(lacquer.shaded)), (1.0, opaque(lacquer.edge))];
    shade(cr, &LinearGradient::new(-RADIUS, 0.0, RADIUS, 0.0), &side)?;
    cr.fill_preserve()?;
    lacquer.outline.stroke(cr, 0.014)?;

    let top =
        [(0.0, opaque(lacquer.lit)), (0.55, opaque(lacquer.body)), (1.0, opaque(lacquer.shaded))];
    shade(cr, &RadialGradient::new(-0.15, -0.2, 0.02, -0.05, -0.07, 0.52), &top)?;
    circle(cr, 0.0, 0.0, RADIUS - 0.004);
    cr.fill()?;

    for ridge in 0..RIDGES {
        let (sin, cos) = (f64::from(ridge) * TAU / f64::from(RIDGES)).sin_cos();
        polyline(cr, [0.315, 0.355].map(|radius| (cos * radius, sin * radius)));
    }
    Paint(lacquer.groove.0, lacquer.groove.1 * 0.7).stroke(cr, 0.013)?;
    groove(cr, lacquer, 0.275)?;

    let rim = [(0.0, lacquer.glint), (1.0, Paint(lacquer.glint.0, lacquer.glint.1 * 0.3))];
    shade(cr, &LinearGradient::new(-0.2, -RADIUS, 0.2, RADIUS), &rim)?;
    circle(cr, 0.0, 0.0, RADIUS - 0.013);
    cr.set_line_width(0.014);
    cr.stroke()
}

/// A ring cut into the top: its far wall catches the light.
fn groove(cr: &cairo::Context, lacquer: &Lacquer, radius: f64) -> Drawn {
    circle(cr, 0.003, 0.012, radius);
    Paint(lacquer.glint.0, lacquer.glint.1 * 0.7).stroke(cr, 0.014)?;
    circle(cr, 0.0, 0.0, radius);
    lacquer.groove.stroke(cr, 0.016)
}

/// A golden crown that fills the square.
pub fn crown(cr: &cairo::Context) -> Drawn {
    let tips = [(-0.39, -0.18), (0.0, -0.32), (0.39, -0.18)];
    let outline =
        [(-0.29, 0.17), tips[0], (-0.16, -0.01), tips[1], (0.16, -0.01), tips[2], (0.29, 0.17)];
    let gild = || {
        let gold =
            [(0.0, Paint(0xFFEBA6, 1.0)), (0.5, Paint(0xF0B93C, 1.0)), (1.0, Paint(0xC07F14, 1.0))];
        shade(cr, &LinearGradient::new(-0.1, -0.35, 0.1, 0.35), &gold)?;
        cr.fill_preserve()?;
        Paint(0x5E3806, 1.0).stroke(cr, 0.032)
    };
    polyline(cr, outline);
    cr.close_path();
    gild()?;
    cr.rectangle(-0.29, 0.17, 0.58, 0.12);
    for (x, y) in tips {
        circle(cr, x, y, 0.06);
    }
    gild()?;
    circle(cr, 0.0, 0.04, 0.048);
    Paint(0xB3261E, 1.0).fill(cr)
}
