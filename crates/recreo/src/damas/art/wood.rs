//! The board: inlaid squares of maple and walnut in a darker frame.

use gtk::cairo;

use crate::paint::drawing::{Drawn, Paint, isolated, noise, polyline, rounded_square, shade};

struct Timber {
    base: u32,
    grain: u32,
    /// How strongly the grain shows.
    figure: f64,
}

const MAPLE: Timber = Timber { base: 0xEBD0A2, grain: 0xB98A4E, figure: 0.26 };
const WALNUT: Timber = Timber { base: 0x9A6238, grain: 0x53290F, figure: 0.26 };
const ROSEWOOD: Timber = Timber { base: 0x54301C, grain: 0x1F0E06, figure: 0.42 };
const BRASS: u32 = 0xD9B26A;

/// Covers the unit square with a timber whose grain runs along x.
fn plank(cr: &cairo::Context, timber: &Timber, seed: u32, fibres: u32) -> Drawn {
    const SEGMENTS: u32 = 10;
    let random = |index: u32| noise(seed.wrapping_mul(1009).wrapping_add(index));
    Paint(timber.base, 1.0).apply(cr);
    cr.paint()?;
    let tone = |index| Paint(timber.grain, 0.2 * random(index));
    shade(
        cr,
        &cairo::LinearGradient::new(0.0, 0.0, 0.2, 1.0),
        &[(0.0, tone(0)), (0.5, tone(1)), (1.0, tone(2))],
    )?;
    cr.paint()?;
    let swell = 0.015 + 0.04 * random(3);
    let phase = 6.0 * random(4);
    let slope = 0.12 * (random(5) - 0.5);
    // Fibres are many and faint, so they are stroked the quickest way.
    cr.set_antialias(cairo::Antialias::Fast);
    cr.set_line_cap(cairo::LineCap::Butt);
    cr.set_line_join(cairo::LineJoin::Bevel);
    for fibre in 0..fibres {
        let own = |index: u32| random(10 + fibre * 4 + index);
        let level = (f64::from(fibre) + own(0)) / f64::from(fibres) * 1.2 - 0.1;
        let point = |segment: u32| {
            let x = f64::from(segment) / f64::from(SEGMENTS);
            (x, level + slope * x + swell * (phase + 3.4 * x + 2.5 * level).sin())
        };
        polyline(cr, (0..=SEGMENTS).map(point));
        let width = (0.08 + 0.4 * own(2) * own(3)) / f64::from(fibres);
        Paint(timber.grain, timber.figure * (0.2 + 0.8 * own(1))).stroke(cr, width)?;
    }
    Ok(())
}

/// A small board has too few pixels to show all its grain, which is most of the cost of drawing it.
fn fibres_to_a_square(cr: &cairo::Context) -> u32 {
    let matrix = cr.matrix();
    let pixels = matrix.xx().hypot(matrix.yx());
    if pixels < 32.0 { 3 } else { 14 }
}

/// The 64 squares, from 0 to 8 on both axes.
pub fn squares(cr: &cairo::Context) -> Drawn {
    let fibres = fibres_to_a_square(cr);
    for index in 0..64 {
        let row = index / 8;
        let column = index % 8;
        isolated(cr, || {
            cr.translate(column.into(), row.into());
            cr.rectangle(0.0, 0.0, 1.0, 1.0);
            cr.clip();
            if (row + column) % 2 == 0 {
                return plank(cr, &MAPLE, index, fibres);
            }
            // An inlay turns the grain of the dark squares across that of the light.
            cr.transform(cairo::Matrix::new(0.0, 1.0, 1.0, 0.0, 0.0, 0.0));
            plank(cr, &WALNUT, index, fibres)
        })?;
    }
    for seam in (1..8).map(f64::from) {
        polyline(cr, [(seam, 0.0), (seam, 8.0)]);
        polyline(cr, [(0.0, seam), (8.0, seam)]);
    }
    Paint(0x3A1D0C, 0.22).stroke(cr, 0.012)
}

/// The frame round [`squares`], this wide, with its shadow reaching this much further.
pub fn frame(cr: &cairo::Context, width: f64, shadow: f64) -> Drawn {
    const SHADOW_LAYERS: u32 = 8;
    let near = -width;
    let far = 8.0 + width;
    let radius = width * 0.5;
    isolated(cr, || {
        cr.translate(0.0, shadow * 0.3);
        cr.set_fill_rule(cairo::FillRule::EvenOdd);
        for layer in 1..=SHADOW_LAYERS {
            let spread = shadow * 0.7 * f64::from(layer) / f64::from(SHADOW_LAYERS);
            rounded_square(cr, near - spread, far + spread, radius + spread);
            cr.rectangle(0.0, 0.0, 8.0, 7.5);
            Paint(0x1A0C04, 0.045).fill(cr)?;
        }
        Ok(())
    })?;
    isolated(cr, || {
        rounded_square(cr, near, far, radius);
        cr.clip();
        for side in 0..4 {
            isolated(cr, || mitred_side(cr, side, width))?;
        }
        Ok(())
    })?;
    let bevel = [(0.0, Paint(0xFFE2B8, 0.4)), (1.0, Paint(0x000000, 0.45))];
    shade(cr, &cairo::LinearGradient::new(0.0, near, 2.0, far), &bevel)?;
    rounded_square(cr, near + 0.012, far - 0.012, radius);
    cr.set_line_width(0.024);
    cr.stroke()?;
    rounded_square(cr, -width * 0.28, 8.0 + width * 0.28, 0.02);
    Paint(BRASS, 0.85).stroke(cr, 0.02)?;
    cr.rectangle(0.0, 0.0, 8.0, 8.0);
    Paint(0x1A0C04, 0.7).stroke(cr, 0.03)
}

fn mitred_side(cr: &cairo::Context, side: u32, width: f64) -> Drawn {
    cr.translate(4.0, 4.0);
    cr.rotate(f64::from(side) * std::f64::consts::FRAC_PI_2);
    let outer = 4.0 + width;
    // The sides overlap a little, or the background would show through the joints.
    polyline(cr, [(-outer - 0.03, -outer), (outer + 0.03, -outer), (3.98, -3.95), (-3.98, -3.95)]);
    cr.clip();
    cr.translate(-outer, -outer);
    cr.scale(2.0 * outer, width);
    plank(cr, &ROSEWOOD, 100 + side, 8)
}
