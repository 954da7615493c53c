//! Caracas at night under the Ávila, drawn to any size.

use apocalipsis::campaign::District;
use gtk::cairo::{self, LinearGradient};

use super::sprites;
use crate::paint::drawing::{Drawn, Paint, circle, isolated, noise, polyline, shade};
use crate::paint::sprite::Framing;

/// A district's picture, dimmed so that a page stands out against it.
pub fn of_district(cr: &cairo::Context, width: f64, height: f64, district: District) -> Drawn {
    sprites::view(district).fill(cr, width, height, Framing::WHOLE)?;
    Paint(0x05060F, 0.62).apply(cr);
    cr.paint()
}

/// The sky, the mountain and the city.
pub fn backdrop(cr: &cairo::Context, width: f64, height: f64) -> Drawn {
    let sky =
        [(0.0, Paint(0x080A1E, 1.0)), (0.42, Paint(0x1F1540, 1.0)), (0.7, Paint(0x6B2344, 1.0))];
    shade(cr, &LinearGradient::new(0.0, 0.0, 0.0, height), &sky)?;
    cr.paint()?;
    for star in 0..110 {
        circle(
            cr,
            noise(3 * star) * width,
            noise(3 * star + 1).powi(2) * height * 0.55,
            0.5 + noise(3 * star + 2) * 0.8,
        );
        Paint(0xE8E4FF, 0.2 + 0.5 * noise(star + 900)).fill(cr)?;
    }
    // In an upright window the land keeps its proportions, under more sky.
    let land_height = height.min(1.1 * width);
    isolated(cr, || {
        cr.translate(0.0, height - land_height);
        land(cr, width, land_height)
    })
}

fn land(cr: &cairo::Context, width: f64, height: f64) -> Drawn {
    ridge(cr, width, height, 0.63, 0x1A1838)?;
    ridge(cr, width, height, 0.75, 0x12132C)?;
    let haze = [(0.0, Paint(0x5FD08A, 0.0)), (1.0, Paint(0x5FD08A, 0.24))];
    shade(cr, &LinearGradient::new(0.0, height * 0.72, 0.0, height), &haze)?;
    cr.paint()?;
    skyline(cr, width, height, 0, 0x10142A)?;
    skyline(cr, width, height, 1, 0x070813)
}

/// The Ávila: a long wall with its saddle right of centre.
fn ridge(cr: &cairo::Context, width: f64, height: f64, level: f64, colour: u32) -> Drawn {
    const POINTS: u32 = 90;
    let crest = (0..=POINTS).map(|point| {
        let x = f64::from(point) / f64::from(POINTS);
        let peak = |at: f64, spread: f64| (-((x - at) / spread).powi(2)).exp();
        let rise = 0.09 * peak(0.22, 0.2) + 0.13 * peak(0.68, 0.09) + 0.16 * peak(0.86, 0.1);
        let rough = 0.008 * (x * 47.0 + level * 90.0).sin() + 0.005 * noise(point);
        (x * width, (level - rise * (1.63 - level) + rough) * height)
    });
    polyline(cr, crest.chain([(width, height), (0.0, height)]));
    Paint(colour, 1.0).fill(cr)
}

/// A row of buildings. The far one has the twin towers of Parque Central.
fn skyline(cr: &cairo::Context, width: f64, height: f64, layer: u32, colour: u32) -> Drawn {
    let unit = height / 100.0;
    let mut left = 0.0;
    for index in 0..400 {
        let random = |salt: u32| noise(layer * 50_000 + index * 100 + salt);
        let is_tower = layer == 0 && matches!(index, 1 | 3);
        let wide = unit * if is_tower { 5.5 } else { 4.0 + 5.0 * random(0) };
        let tall = unit
            * if is_tower { 33.0 } else { (7.0 + 13.0 * random(1)) / f64::from(layer + 1) + 2.0 };
        cr.rectangle(left, height - tall, wide + 0.5, tall);
        if is_tower {
            cr.rectangle(left + wide * 0.45, height - tall - 3.0 * unit, wide * 0.1, 3.0 * unit);
        }
        Paint(colour, 1.0).fill(cr)?;
        let columns = (wide / unit / 1.6) as u32;
        let floors = (tall / unit / 2.0) as u32;
        for window in (0..columns * floors).filter(|&window| random(2 + window) < 0.13) {
            let x = 0.6 + 1.5 * f64::from(window % columns);
            let y = 1.0 + 2.0 * f64::from(window / columns);
            cr.rectangle(left + x * unit, height - tall + y * unit, 0.6 * unit, 0.8 * unit);
        }
        Paint(0xFFC46B, 0.55).fill(cr)?;
        left += wide;
        if left > width {
            break;
        }
    }
    Ok(())
}

/// The picture on the launcher's card: Tom, with the dead behind him.
pub fn cover(cr: &cairo::Context, width: f64, height: f64) -> Drawn {
    backdrop(cr, width, height)?;
    // Each is placed and sized by shares of the card; an upright one has room for fewer.
    let cast: &[_] = if width < 0.95 * height {
        &[
            (sprites::LOGO, 0.5, 0.29, 0.5),
            (sprites::ZOMBIE, 0.26, 0.8, 0.36),
            (sprites::TOM, 0.72, 0.78, 0.42),
        ]
    } else {
        &[
            (sprites::LOGO, 0.5, 0.29, 0.5),
            (sprites::ZOMBIE, 0.12, 0.82, 0.32),
            (sprites::ZOMBIE, 0.31, 0.79, 0.4),
            (sprites::SPARKLE, 0.52, 0.9, 0.16),
            (sprites::SPARKLE, 0.62, 0.86, 0.2),
            (sprites::TOM, 0.79, 0.75, 0.48),
        ]
    };
    for &(sprite, x, y, size) in cast {
        sprite.draw(cr, (x * width, y * height), size * height)?;
    }
    Ok(())
}
