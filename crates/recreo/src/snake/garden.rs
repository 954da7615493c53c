//! A bright garden, drawn in units of one cell, with cell centres on whole numbers.

use std::f64::consts::TAU;

use gtk::cairo;
use snake::Cell;

use super::art::{Point, centre};
use crate::paint::drawing::{Drawn, Paint, circle, noise, polyline};

/// How far the hedge reaches beyond the field.
pub const HEDGE: f64 = 0.7;

/// The lawn, its flowers, the hedge round it and the rocks on it.
pub fn draw(cr: &cairo::Context, (width, height): Cell, rocks: &[Cell]) -> Drawn {
    cr.rectangle(-0.9, -0.9, f64::from(width) + 0.8, f64::from(height) + 0.8);
    Paint(0x23693A, 1.0).fill(cr)?;
    for y in -1..=height {
        for x in -1..=width {
            if (0..width).contains(&x) && (0..height).contains(&y) {
                lawn(cr, (x, y))?;
            } else {
                bush(cr, (x, y), (width, height))?;
            }
        }
    }
    stones(cr, rocks)?;
    cracks(cr, rocks)
}

/// A fixed number from 0 to 1 for each cell and purpose.
fn random((x, y): Cell, purpose: i32) -> f64 {
    noise((((y + 1) * 200 + x + 1) * 8 + purpose) as u32)
}

/// A cell of grass. A few have a tuft or a daisy.
fn lawn(cr: &cairo::Context, cell: Cell) -> Drawn {
    let (x, y) = centre(cell);
    cr.rectangle(x - 0.5, y - 0.5, 1.0, 1.0);
    Paint(if (cell.0 + cell.1) % 2 == 0 { 0xA9DC72 } else { 0x9FD468 }, 1.0).fill(cr)?;
    let spot = (x + 0.5 * random(cell, 1) - 0.25, y + 0.5 * random(cell, 2) - 0.25);
    match random(cell, 0) {
        ..0.1 => tuft(cr, spot),
        0.1..0.125 => daisy(cr, spot, 0xF4FBE6),
        _ => Ok(()),
    }
}

/// The hedge in a cell just outside a field of this size.
fn bush(cr: &cairo::Context, cell: Cell, (width, height): Cell) -> Drawn {
    let close_to_field = |at: i32, size: i32| f64::from(at).clamp(-0.85, f64::from(size) - 0.15);
    let x = close_to_field(cell.0, width);
    let y = close_to_field(cell.1, height);
    circle(cr, x, y, 0.35);
    Paint(if random(cell, 0) < 0.5 { 0x2F8547 } else { 0x3A9652 }, 1.0).fill(cr)?;
    if random(cell, 1) < 0.2 {
        daisy(cr, (x, y), 0xFFB3D1)?;
    }
    Ok(())
}

fn tuft(cr: &cairo::Context, (x, y): Point) -> Drawn {
    let root = (x, y + 0.08);
    polyline(cr, [(x - 0.1, y - 0.1), root, (x, y - 0.14), root, (x + 0.1, y - 0.1)]);
    Paint(0x7DB94C, 1.0).stroke(cr, 0.045)
}

fn daisy(cr: &cairo::Context, (x, y): Point, colour: u32) -> Drawn {
    for petal in 0..5 {
        let angle = f64::from(petal) * TAU / 5.0;
        circle(cr, x + 0.09 * angle.cos(), y + 0.09 * angle.sin(), 0.06);
    }
    Paint(colour, 1.0).fill(cr)?;
    circle(cr, x, y, 0.05);
    Paint(0xF5C542, 1.0).fill(cr)
}

/// Rocks are thick lines between neighbouring cells, in three ever narrower and lighter coats.
fn stones(cr: &cairo::Context, rocks: &[Cell]) -> Drawn {
    for (width, lift, colour) in
        [(0.94, 0.0, 0x4B5563), (0.8, 0.03, 0x8792A2), (0.46, 0.1, 0xA3ADBB)]
    {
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
