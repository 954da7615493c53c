//! A garden, drawn in units of one cell, with cell centres on whole numbers.

use std::f64::consts::TAU;

use gtk::cairo;
use snake::Cell;
use snake::garden::Season;

use super::art::{Point, centre};
use super::palette::Palette;
use crate::paint::drawing::{Drawn, Paint, circle, isolated, noise, polyline};

/// How far the hedge reaches beyond the field.
pub const HEDGE: f64 = 0.7;

/// The lawn, what grows on it, and the hedge round it.
pub fn draw(cr: &cairo::Context, (width, height): Cell, palette: Palette) -> Drawn {
    cr.rectangle(-0.9, -0.9, f64::from(width) + 0.8, f64::from(height) + 0.8);
    Paint(palette.hedge()[0], 1.0).fill(cr)?;
    let close_to_field = |at: i32, size: i32| f64::from(at).clamp(-0.85, f64::from(size) - 0.15);
    for y in -1..=height {
        for x in -1..=width {
            if (0..width).contains(&x) && (0..height).contains(&y) {
                lawn(cr, (x, y), palette)?;
            } else {
                bush(cr, (x, y), (close_to_field(x, width), close_to_field(y, height)), palette)?;
            }
        }
    }
    Ok(())
}

/// Hedges on these cells.
pub fn hedges(cr: &cairo::Context, cells: &[Cell], palette: Palette) -> Drawn {
    masses(cr, cells, [(0.98, 0.0, palette.hedge()[0])])?;
    cells.iter().try_for_each(|&cell| bush(cr, cell, centre(cell), palette))
}

/// Rocks on these cells.
pub fn rocks(cr: &cairo::Context, cells: &[Cell], palette: Palette) -> Drawn {
    let [edge, side, top] = if palette.is_night {
        [0x0A1020, 0x667594, 0x8898B8]
    } else {
        [0x4B5563, 0x8792A2, 0xA3ADBB]
    };
    masses(cr, cells, [(0.94, 0.0, edge), (0.8, 0.03, side), (0.46, 0.1, top)])?;
    cracks(cr, cells)
}

/// A fixed number from 0 to 1 for each cell and purpose.
fn random((x, y): Cell, purpose: i32) -> f64 {
    noise((((y + 1) * 200 + x + 1) * 8 + purpose) as u32)
}

/// A cell of the ground. A few have a tuft, a flower or a leaf, and at night a firefly.
fn lawn(cr: &cairo::Context, cell: Cell, palette: Palette) -> Drawn {
    let (x, y) = centre(cell);
    let [even, odd, blades] = palette.lawn();
    cr.rectangle(x - 0.5, y - 0.5, 1.0, 1.0);
    Paint(if (cell.0 + cell.1) % 2 == 0 { even } else { odd }, 1.0).fill(cr)?;
    let spot = (x + 0.5 * random(cell, 1) - 0.25, y + 0.5 * random(cell, 2) - 0.25);
    match (random(cell, 0), palette.season) {
        (0.97.., _) if palette.is_night => firefly(cr, spot, palette.season),
        (..0.07, Season::Winter) => flake(cr, spot, blades),
        (..0.1, Season::Autumn) => leaf(cr, spot, random(cell, 3), palette),
        (..0.1, _) => tuft(cr, spot, blades),
        (0.1..0.125, Season::Spring) => {
            flower(cr, spot, [0xF4FBE6, 0xF5C542].map(|own| palette.lit(own)))
        }
        (0.1..0.13, Season::Summer) => {
            flower(cr, spot, [0x9A86E0, 0xFFFFFF].map(|own| palette.lit(own)))
        }
        _ => Ok(()),
    }
}

/// The hedge of a cell, at a point, with what its season puts on it.
pub fn bush(cr: &cairo::Context, cell: Cell, (x, y): Point, palette: Palette) -> Drawn {
    let [_, leaves, other_leaves] = palette.hedge();
    circle(cr, x, y, 0.35);
    Paint(if random(cell, 0) < 0.5 { leaves } else { other_leaves }, 1.0).fill(cr)?;
    match (random(cell, 1), palette.season) {
        (_, Season::Winter) => {
            cr.arc(x, y, 0.35, 0.53 * TAU, 0.97 * TAU);
            Paint(if palette.is_night { 0xB8CCEC } else { 0xFFFFFF }, 1.0).fill(cr)
        }
        (..0.2, Season::Spring) => flower(cr, (x, y), [0xFFB3D1, 0xF5C542]),
        (..0.3, Season::Summer) => flower(cr, (x, y), [0xFFD02E, 0x6B3A12]),
        (..0.3, Season::Autumn) => tuft(cr, (x, y), 0xF2B84A),
        _ => Ok(()),
    }
}

fn tuft(cr: &cairo::Context, (x, y): Point, colour: u32) -> Drawn {
    let root = (x, y + 0.08);
    polyline(cr, [(x - 0.1, y - 0.1), root, (x, y - 0.14), root, (x + 0.1, y - 0.1)]);
    Paint(colour, 1.0).stroke(cr, 0.045)
}

fn flower(cr: &cairo::Context, (x, y): Point, [petals, heart]: [u32; 2]) -> Drawn {
    for petal in 0..5 {
        let angle = f64::from(petal) * TAU / 5.0;
        circle(cr, x + 0.09 * angle.cos(), y + 0.09 * angle.sin(), 0.06);
    }
    Paint(petals, 1.0).fill(cr)?;
    circle(cr, x, y, 0.05);
    Paint(heart, 1.0).fill(cr)
}

fn leaf(cr: &cairo::Context, (x, y): Point, chance: f64, palette: Palette) -> Drawn {
    isolated(cr, || {
        cr.translate(x, y);
        cr.rotate(chance * 3.0 * TAU);
        cr.move_to(-0.2, 0.0);
        cr.curve_to(-0.1, -0.16, 0.1, -0.14, 0.2, 0.0);
        cr.curve_to(0.1, 0.14, -0.1, 0.16, -0.2, 0.0);
        Paint(palette.lit(if chance < 0.5 { 0xC9803C } else { 0xA86A3C }), 1.0).fill(cr)
    })
}

fn flake(cr: &cairo::Context, (x, y): Point, colour: u32) -> Drawn {
    for arm in 0..3 {
        let (down, across) = (f64::from(arm) * TAU / 6.0).sin_cos();
        polyline(cr, [-0.15, 0.15].map(|reach| (x + reach * across, y + reach * down)));
    }
    Paint(colour, 1.0).stroke(cr, 0.04)
}

/// In winter it is a glint of frost.
fn firefly(cr: &cairo::Context, (x, y): Point, season: Season) -> Drawn {
    let colour = if season == Season::Winter { 0xDCEBFF } else { 0xE4FF8A };
    [(0.22, 0.1), (0.12, 0.2), (0.045, 1.0)].into_iter().try_for_each(|(radius, opacity)| {
        circle(cr, x, y, radius);
        Paint(colour, opacity).fill(cr)
    })
}

/// Thick lines between neighbouring cells, in coats that each have a width, a lift and a colour.
fn masses(
    cr: &cairo::Context,
    rocks: &[Cell],
    coats: impl IntoIterator<Item = (f64, f64, u32)>,
) -> Drawn {
    for (width, lift, colour) in coats {
        let join = |from: Cell, to: Cell| {
            polyline(cr, [from, to].map(|(x, y)| (f64::from(x), f64::from(y) - lift)));
        };
        for &(x, y) in rocks {
            // A cell is joined to itself too, so that a lone rock is a dot.
            for neighbour in [(x, y), (x + 1, y), (x, y + 1)] {
                if rocks.contains(&neighbour) {
                    join((x, y), neighbour);
                }
            }
            // A square of four would have a hole in its middle.
            if [(x + 1, y), (x, y + 1), (x + 1, y + 1)].iter().all(|cell| rocks.contains(cell)) {
                join((x, y), (x + 1, y + 1));
                join((x + 1, y), (x, y + 1));
            }
        }
        Paint(colour, 1.0).stroke(cr, width)?;
    }
    Ok(())
}

fn cracks(cr: &cairo::Context, rocks: &[Cell]) -> Drawn {
    for &rock in rocks {
        let (x, y) = centre(rock);
        let bend = noise((rock.0 * 97 + rock.1) as u32) - 0.5;
        polyline(cr, [(x - 0.2, y + 0.4 * bend), (x, y + 0.05), (x + 0.16, y - 0.4 * bend)]);
    }
    Paint(0x667080, 1.0).stroke(cr, 0.045)
}
