//! A bright garden and its snakes, drawn in units of one cell, with cell centres on whole numbers.

use std::f64::consts::TAU;

use gtk::cairo;
use snake::Cell;

use crate::paint::artwork::{Drawn, Paint, circle, isolated, noise, polyline, shade};

/// A point in cells.
pub type Point = (f64, f64);

/// How far the hedge reaches beyond the field.
pub const HEDGE: f64 = 0.7;

/// Outline, body and markings. The second snake is darker and has rings for spots, so that the two
/// differ without their colours.
const SKINS: [[u32; 3]; 2] = [[0x8A4A06, 0xFFB627, 0xFFF0B8], [0x1B2668, 0x4763E0, 0xC9D6FF]];
const GIRTH: f64 = 0.62;
const OUTLINE: f64 = 0.07;

/// How far a fresh swallow stands out on each side of the body.
const SWELLING: f64 = 0.14;

/// The lawn, its flowers, the hedge round it and the rocks on it.
pub fn garden(cr: &cairo::Context, (width, height): Cell, rocks: &[Cell]) -> Drawn {
    cr.rectangle(-0.9, -0.9, f64::from(width) + 0.8, f64::from(height) + 0.8);
    Paint(0x23693A, 1.0).fill(cr)?;
    for (x, y) in (-1..=height).flat_map(|y| (-1..=width).map(move |x| (x, y))) {
        let random = |salt: i32| noise((((y + 1) * 200 + x + 1) * 8 + salt) as u32);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            cr.rectangle(f64::from(x) - 0.5, f64::from(y) - 0.5, 1.0, 1.0);
            Paint(if (x + y) % 2 == 0 { 0xA9DC72 } else { 0x9FD468 }, 1.0).fill(cr)?;
            let (x, y) =
                (f64::from(x) + 0.5 * random(1) - 0.25, f64::from(y) + 0.5 * random(2) - 0.25);
            if random(0) < 0.1 {
                polyline(
                    cr,
                    [
                        (x - 0.1, y - 0.1),
                        (x, y + 0.08),
                        (x, y - 0.14),
                        (x, y + 0.08),
                        (x + 0.1, y - 0.1),
                    ],
                );
                Paint(0x7DB94C, 1.0).stroke(cr, 0.045)?;
            } else if random(0) < 0.125 {
                daisy(cr, (x, y), 0xF4FBE6)?;
            }
        } else {
            let inset = |at: i32, size: i32| f64::from(at).clamp(-0.85, f64::from(size) - 0.15);
            let (x, y) = (inset(x, width), inset(y, height));
            circle(cr, x, y, 0.35);
            Paint(if random(0) < 0.5 { 0x2F8547 } else { 0x3A9652 }, 1.0).fill(cr)?;
            if random(1) < 0.2 {
                daisy(cr, (x, y), 0xFFB3D1)?;
            }
        }
    }
    for (inset, lift, colour) in
        [(0.94, 0.0, 0x4B5563), (0.8, -0.03, 0x8792A2), (0.46, -0.1, 0xA3ADBB)]
    {
        for &(x, y) in rocks {
            for (to_x, to_y) in
                [(x, y), (x + 1, y), (x, y + 1)].into_iter().filter(|next| rocks.contains(next))
            {
                polyline(
                    cr,
                    [(x.into(), f64::from(y) + lift), (to_x.into(), f64::from(to_y) + lift)],
                );
            }
            if [(x + 1, y), (x, y + 1), (x + 1, y + 1)].iter().all(|next| rocks.contains(next)) {
                polyline(
                    cr,
                    [(x.into(), f64::from(y) + lift), (f64::from(x + 1), f64::from(y + 1) + lift)],
                );
                polyline(
                    cr,
                    [(f64::from(x + 1), f64::from(y) + lift), (x.into(), f64::from(y + 1) + lift)],
                );
            }
        }
        Paint(colour, 1.0).stroke(cr, inset)?;
    }
    for &(x, y) in rocks {
        let (x, y, bend) = (f64::from(x), f64::from(y), noise((x * 97 + y) as u32) - 0.5);
        polyline(cr, [(x - 0.2, y + 0.4 * bend), (x, y + 0.05), (x + 0.16, y - 0.4 * bend)]);
    }
    Paint(0x667080, 1.0).stroke(cr, 0.045)
}

fn daisy(cr: &cairo::Context, (x, y): Point, colour: u32) -> Drawn {
    (0..5)
        .map(|petal| f64::from(petal) * TAU / 5.0)
        .for_each(|angle| circle(cr, x + 0.09 * angle.cos(), y + 0.09 * angle.sin(), 0.06));
    Paint(colour, 1.0).fill(cr)?;
    circle(cr, x, y, 0.05);
    Paint(0xF5C542, 1.0).fill(cr)
}

/// A stretch of body through these points, cut square at its ends, with a marking on each of `marks`.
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
        round_end.inspect(|&((x, y), swelling)| circle(cr, x, y, girth / 2.0 + swelling));
        cr.fill()?;
    }
    cr.set_line_cap(cairo::LineCap::Round);
    marks.iter().for_each(|&(x, y)| circle(cr, x, y, 0.12));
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
    let (low, high) = ((x - 0.17, y + 0.17), (x + 0.17, y - 0.17));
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
                let (reach, angle) =
                    (if point % 2 == 0 { size } else { size * 0.5 }, f64::from(point) * TAU / 18.0);
                (x + reach * angle.cos(), y + reach * angle.sin())
            }),
        );
        Paint(colour, 1.0).fill(cr)?;
    }
    Ok(())
}

/// The picture on the launcher's card.
pub fn cover(cr: &cairo::Context, width: f64, height: f64) -> Drawn {
    let cell = (width / 8.0).max(height / 7.0);
    cr.translate(width / 2.0, height / 2.0);
    cr.scale(cell, cell);
    cr.translate(-5.5, -5.0);
    garden(cr, (12, 11), &[(3, 3), (4, 3), (3, 4), (8, 7), (9, 7)])?;
    let path = [(0, 7), (3, 7), (3, 6), (6, 6), (6, 5), (8, 5), (8, 4)]
        .map(|(x, y): Cell| (f64::from(x), f64::from(y)));
    body(
        cr,
        0,
        &path,
        None,
        &[&path[..6], &[(2.0, 7.0), (4.0, 6.0), (5.0, 6.0), (7.0, 5.0)]].concat(),
    )?;
    head(cr, 0, (8.0, 4.0), -TAU / 4.0, false)?;
    pill(cr, (7.0, 2.8))?;
    shade(
        cr,
        &cairo::RadialGradient::new(5.5, 5.0, 3.0, 5.5, 5.0, 7.0),
        &[(0.0, Paint(0x1D5A30, 0.0)), (1.0, Paint(0x1D5A30, 0.4))],
    )?;
    cr.paint()
}
