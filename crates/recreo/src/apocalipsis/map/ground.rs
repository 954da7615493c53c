//! What lies flat on the map, drawn in units of one cell: streets, the way out, earshot and beams.

use std::f64::consts::{FRAC_PI_2, TAU};

use apocalipsis::campaign::District;
use apocalipsis::{Cell, Direction, Feature};
use gtk::cairo;
use screens::apocalipsis::{Beam, Scene};

use super::paving;
use crate::paint::drawing::{Drawn, Paint, isolated, polyline, shade};

const EXIT: u32 = 0x58E08A;
const VIOLET: u32 = 0xB48CFF;
const RED: u32 = 0xFF4536;

/// The streets, and the way out along the top.
pub fn streets(cr: &cairo::Context, district: District) -> Drawn {
    paving::draw(cr, district)?;
    for x in (0..Cell::SIDE).map(f64::from) {
        for top in [0.28, 0.52] {
            polyline(cr, [(x + 0.32, top + 0.18), (x + 0.5, top), (x + 0.68, top + 0.18)]);
        }
    }
    Paint(0xC8FFD9, 0.85).stroke(cr, 0.06)?;
    shade(
        cr,
        &cairo::LinearGradient::new(0.0, 0.0, 0.0, 1.0),
        &[(0.0, Paint(EXIT, 0.6)), (1.0, Paint(EXIT, 0.18))],
    )?;
    cr.rectangle(0.0, 0.0, Cell::SIDE.into(), 1.0);
    cr.fill()
}

/// The marks that change from turn to turn.
pub fn marks(cr: &cairo::Context, scene: &Scene) -> Drawn {
    for &cell in &scene.earshot {
        at(cr, cell, Direction::Up, || earshot(cr))?;
        let is_outside = |way: &Direction| {
            cell.neighbour(*way).is_some_and(|next| !scene.earshot.contains(&next))
        };
        for way in Direction::ALL.into_iter().filter(is_outside) {
            at(cr, cell, way, || earshot_edge(cr))?;
        }
    }
    for cell in scene.game.trail() {
        cr.rectangle(f64::from(cell.column()) + 0.02, f64::from(cell.row()) + 0.02, 0.96, 0.96);
    }
    Paint(0xFFD76A, 0.13).fill(cr)?;
    for cell in scene.game.cells_with(Feature::SorcerersTrail) {
        cr.rectangle(f64::from(cell.column()) + 0.02, f64::from(cell.row()) + 0.02, 0.96, 0.96);
    }
    Paint(0xFF5FD2, 0.16).fill(cr)?;
    if !scene.game.is_way_out_open() {
        cr.rectangle(0.0, 0.0, Cell::SIDE.into(), 1.0);
        Paint(0x16281F, 0.94).fill(cr)?;
    }
    let reaches_a_cell = |&&(.., length): &&Beam| length > 0;
    for &(cell, facing, length) in scene.next_beams.iter().filter(reaches_a_cell) {
        at(cr, cell, facing, || next_beam(cr, length as f64))?;
    }
    for &(cell, facing, length) in scene.beams.iter().filter(reaches_a_cell) {
        at(cr, cell, facing, || beam(cr, length as f64))?;
    }
    for &cell in &scene.deadly {
        at(cr, cell, Direction::Up, || deadly(cr))?;
    }
    Ok(())
}

/// Draws with the origin at a cell's centre, and up turned to face a way.
fn at(cr: &cairo::Context, cell: Cell, facing: Direction, draw: impl FnOnce() -> Drawn) -> Drawn {
    isolated(cr, || {
        cr.translate(f64::from(cell.column()) + 0.5, f64::from(cell.row()) + 0.5);
        cr.rotate(f64::from(facing as u8) * FRAC_PI_2);
        draw()
    })
}

/// The tint of a cell within a sleeper's earshot.
pub fn earshot(cr: &cairo::Context) -> Drawn {
    cr.rectangle(-0.48, -0.48, 0.96, 0.96);
    Paint(VIOLET, 0.2).fill(cr)
}

/// The dotted line along the top of such a cell.
fn earshot_edge(cr: &cairo::Context) -> Drawn {
    cr.set_dash(&[0.06, 0.11], 0.0);
    polyline(cr, [(-0.46, -0.48), (0.48, -0.48)]);
    Paint(VIOLET, 0.9).stroke(cr, 0.04)
}

/// Light that reaches so many cells upwards.
pub fn beam(cr: &cairo::Context, length: f64) -> Drawn {
    let across = [
        (0.0, Paint(RED, 0.25)),
        (0.3, Paint(RED, 0.7)),
        (0.5, Paint(0xFFD9C4, 0.95)),
        (0.7, Paint(RED, 0.7)),
        (1.0, Paint(RED, 0.25)),
    ];
    shade(cr, &cairo::LinearGradient::new(-0.36, 0.0, 0.36, 0.0), &across)?;
    cr.rectangle(-0.36, -0.5 - length, 0.72, length);
    cr.fill()
}

/// The no-entry sign on a cell where Tom's next step would get him detected.
pub fn deadly(cr: &cairo::Context) -> Drawn {
    for (radius, colour) in [(0.4, 0x14172B), (0.35, 0xFFFFFF), (0.3, 0xD9251A)] {
        cr.new_path();
        cr.arc(0.0, 0.0, radius, 0.0, TAU);
        Paint(colour, 1.0).fill(cr)?;
    }
    cr.rectangle(-0.2, -0.06, 0.4, 0.12);
    Paint(0xFFFFFF, 1.0).fill(cr)
}

/// Where the light turns next: the same red, in warning stripes.
pub fn next_beam(cr: &cairo::Context, length: f64) -> Drawn {
    cr.rectangle(-0.33, -0.47 - length, 0.66, length - 0.06);
    Paint(RED, 0.2).apply(cr);
    cr.fill_preserve()?;
    Paint(RED, 0.9).apply(cr);
    cr.set_line_width(0.035);
    cr.stroke_preserve()?;
    cr.clip();
    for stripe in 0..(4.0 * length) as u32 + 4 {
        let y = 0.2 - 0.25 * f64::from(stripe);
        polyline(cr, [(-0.4, y), (0.4, y - 0.8)]);
    }
    Paint(RED, 0.8).stroke(cr, 0.07)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::apocalipsis::sprites;
    use crate::paint::picture;

    type Mark = Box<dyn Fn(&cairo::Context) -> Drawn>;

    /// The first cell of a district in greyscale, from 0 to 255, with something drawn on it.
    fn greys(district: District, mark: &Mark) -> Vec<f64> {
        let image = picture::emblem(48, 1, |cr| {
            isolated(cr, || {
                cr.translate(-0.5, -0.5);
                paving::draw(cr, district)
            })?;
            mark(cr)
        });
        let grey = |pixel: &[u8]| {
            let [_, red, green, blue] = u32::from_ne_bytes(pixel.try_into().unwrap()).to_be_bytes();
            0.2126 * f64::from(red) + 0.7152 * f64::from(green) + 0.0722 * f64::from(blue)
        };
        image.unwrap().take_data().unwrap().chunks_exact(4).map(grey).collect()
    }

    fn difference(one: &[f64], other: &[f64]) -> f64 {
        one.iter().zip(other).map(|(one, other)| (one - other).abs()).sum::<f64>()
            / one.len() as f64
    }

    #[test]
    fn in_greyscale_each_hazard_is_the_same_in_every_district_and_unlike_all_else() {
        let ahead = |draw: fn(&cairo::Context, f64) -> Drawn| -> Mark {
            Box::new(move |cr| {
                cr.translate(0.0, 1.0);
                draw(cr, 1.0)
            })
        };
        let mut marks: Vec<Mark> = vec![
            Box::new(|_| Ok(())),
            Box::new(earshot),
            Box::new(deadly),
            ahead(beam),
            ahead(next_beam),
        ];
        for sprite in [
            sprites::ZOMBIE,
            sprites::BEWITCHED,
            sprites::DETECTOR,
            sprites::SORCERER,
            sprites::MANGOS,
        ] {
            marks.push(Box::new(move |cr| sprite.draw(cr, (0.0, 0.0), 1.0)));
        }
        let usual: Vec<_> = marks.iter().map(|mark| greys(District::Centre, mark)).collect();
        for district in District::ALL {
            for (index, mark) in marks.iter().enumerate() {
                let here = greys(district, mark);
                for (other, usual) in usual.iter().enumerate() {
                    let difference = difference(&here, usual);
                    let is_right =
                        if other == index { difference < 8.0 } else { difference > 12.0 };
                    assert!(is_right, "{index} and {other} differ by {difference} in {district:?}");
                }
            }
        }
    }
}
