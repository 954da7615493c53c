//! What each district is paved with. All are equally dark, so that hazards read the same on them.

use apocalipsis::Cell;
use apocalipsis::campaign::District;
use gtk::cairo;

use crate::paint::drawing::{Drawn, Paint, circle, isolated, noise, polyline};

const LIGHT: Paint = Paint(0xFFFFFF, 0.09);
const SHADOW: Paint = Paint(0x000000, 0.24);

/// A fixed number from 0 to 1 for each salt, which differs from cell to cell.
type Chance<'a> = &'a dyn Fn(u32) -> f64;

/// A district's ground.
struct Paving {
    /// The colour between the cells.
    joint: u32,
    /// The two that they take by turns.
    slabs: [u32; 2],
    /// Draws what is on a cell, from 0 to 1 on both axes.
    pattern: fn(&cairo::Context, Chance<'_>) -> Drawn,
}

impl Paving {
    fn of(district: District) -> Self {
        let new = |joint, slabs, pattern| Self { joint, slabs, pattern };
        match district {
            District::Centre => new(0x14172B, [0x2A3050, 0x252A47], cracks),
            District::Altamira => new(0x0B1E22, [0x17393F, 0x143237], diamonds),
            District::Market => new(0x21140F, [0x452E24, 0x3D281F], planks),
            District::Metro => new(0x151619, [0x303236, 0x2A2C30], studs),
            District::Petare => new(0x201320, [0x452A42, 0x3D253A], steps),
            District::CableCar => new(0x0A1A2C, [0x17365A, 0x142F4F], tread_plate),
            District::Avila => new(0x0E1D10, [0x1F3A22, 0x1B331E], grass),
        }
    }
}

/// Paves the whole city, in units of one cell.
pub fn draw(cr: &cairo::Context, district: District) -> Drawn {
    let paving = Paving::of(district);
    Paint(paving.joint, 1.0).apply(cr);
    cr.paint()?;
    for (index, cell) in (0_u32..).zip(Cell::all()) {
        let chance = |salt: u32| noise(index * 16 + salt);
        let slab = paving.slabs[usize::from((cell.row() + cell.column()) % 2)];
        isolated(cr, || {
            cr.translate(cell.column().into(), cell.row().into());
            cr.rectangle(0.02, 0.02, 0.96, 0.96);
            Paint(slab, 0.85 + 0.15 * chance(0)).fill(cr)?;
            (paving.pattern)(cr, &chance)
        })?;
    }
    Ok(())
}

fn cracks(cr: &cairo::Context, chance: Chance<'_>) -> Drawn {
    if chance(1) < 0.3 {
        let bend = |bend: u32| {
            (0.2 + 0.15 * f64::from(bend), 0.2 + 0.4 * chance(2) + 0.2 * chance(3 + bend))
        };
        polyline(cr, (0..4).map(bend));
    }
    Paint(0x14172B, 0.7).stroke(cr, 0.018)
}

fn diamonds(cr: &cairo::Context, _: Chance<'_>) -> Drawn {
    polyline(cr, [(0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5)]);
    Paint(0xFFFFFF, 0.04).fill(cr)
}

fn planks(cr: &cairo::Context, chance: Chance<'_>) -> Drawn {
    for plank in 0..3 {
        let top = 0.02 + 0.32 * f64::from(plank);
        cr.rectangle(0.02, top + 0.3, 0.96, 0.02);
        cr.rectangle(0.15 + 0.7 * chance(1 + plank), top, 0.02, 0.3);
    }
    SHADOW.fill(cr)
}

fn studs(cr: &cairo::Context, _: Chance<'_>) -> Drawn {
    for x in [0.2, 0.5, 0.8] {
        for y in [0.2, 0.5, 0.8] {
            circle(cr, x, y, 0.07);
        }
    }
    Paint(0xFFFFFF, 0.05).fill(cr)
}

fn steps(cr: &cairo::Context, _: Chance<'_>) -> Drawn {
    for edge in [0.36, 0.84] {
        cr.rectangle(0.02, edge - 0.04, 0.96, 0.04);
        LIGHT.fill(cr)?;
        cr.rectangle(0.02, edge, 0.96, 0.14);
        SHADOW.fill(cr)?;
    }
    Ok(())
}

fn tread_plate(cr: &cairo::Context, _: Chance<'_>) -> Drawn {
    for (x, y, lean) in
        [(0.28, 0.28, 0.08), (0.72, 0.28, -0.08), (0.28, 0.72, -0.08), (0.72, 0.72, 0.08)]
    {
        polyline(cr, [(x - 0.08, y - lean), (x + 0.08, y + lean)]);
    }
    LIGHT.stroke(cr, 0.045)
}

fn grass(cr: &cairo::Context, chance: Chance<'_>) -> Drawn {
    for tuft in 0..2 {
        let x = 0.15 + 0.7 * chance(1 + tuft);
        let y = 0.25 + 0.4 * f64::from(tuft) + 0.2 * chance(4 + tuft);
        for lean in [-0.06, 0.0, 0.06] {
            polyline(cr, [(x + lean / 2.0, y), (x + lean, y - 0.1)]);
        }
    }
    Paint(0x8FD080, 0.2).stroke(cr, 0.022)
}
