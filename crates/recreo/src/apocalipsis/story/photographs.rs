//! What Tom photographed in each city of the main road that has anything to take.

use apocalipsis::campaign::{District, Place};

use crate::apocalipsis::sprites::*;
use crate::apocalipsis::vignette::{Figure, Vignette, put};
use crate::paint::sprite::Framing;

/// The photograph of the city with this number. The last is of the sorcerer's flight.
pub fn of(city: usize) -> Vignette {
    let district = Place::Main(city).district().unwrap_or(District::Avila);
    let shot = |framing, figures: &[Figure]| Vignette::new(district, framing, figures);
    match city {
        7 => shot(
            Framing::on(0.65, 0.35, 1.4),
            &[put(RUNE, 0.36, 0.22, 0.24), put(RUNE, 0.66, 0.3, 0.2), put(RUNE, 0.52, 0.1, 0.14)],
        ),
        8 => shot(Framing::on(0.6, 0.9, 1.6), &[put(DETECTOR, 0.5, 0.62, 0.62).turned(90.0)]),
        9 => shot(
            Framing::on(0.7, 0.9, 1.8),
            &[put(SLEEPER, 0.42, 0.68, 0.62), put(SNORE, 0.46, 0.62, 0.62)],
        ),
        10 => shot(Framing::on(0.2, 0.6, 2.0), &[put(ZOMBIE, 0.52, 0.72, 1.35).turned(-10.0)]),
        11 => shot(
            Framing::on(0.25, 0.8, 1.4),
            &[
                put(BALUSTRADE, 0.18, 0.78, 0.5),
                put(HEDGE, 0.5, 0.78, 0.5),
                put(BALUSTRADE, 0.82, 0.78, 0.5),
            ],
        ),
        12 => shot(Framing::on(0.24, 0.25, 2.0), &[put(SORCERER, 0.55, 0.45, 0.5).turned(10.0)]),
        14 => shot(
            Framing::on(0.25, 0.55, 1.6),
            &[
                put(MANGOS, 0.2, 0.84, 0.44),
                put(MANGOS, 0.52, 0.86, 0.44),
                put(MANGOS, 0.82, 0.84, 0.44),
            ],
        ),
        16 => shot(
            Framing::on(0.6, 0.7, 1.5),
            &[
                put(ZOMBIE, 0.3, 0.6, 0.7).turned(14.0).faint(),
                put(ZOMBIE, 0.42, 0.6, 0.7).turned(18.0).faint(),
                put(ZOMBIE, 0.54, 0.6, 0.7).turned(22.0).faint(),
                put(ZOMBIE, 0.66, 0.6, 0.7).turned(26.0).faint(),
            ],
        ),
        17 => shot(Framing::on(0.45, 0.85, 2.0), &[put(DETECTOR, 0.78, 0.64, 0.56).turned(-90.0)]),
        18 => shot(
            Framing::on(0.65, 0.7, 1.2),
            &[
                put(ZOMBIE, 0.16, 0.76, 0.48).turned(-6.0),
                put(ZOMBIE, 0.4, 0.76, 0.48).turned(5.0),
                put(ZOMBIE, 0.62, 0.76, 0.48).turned(-4.0),
                put(ZOMBIE, 0.85, 0.76, 0.48).turned(8.0),
            ],
        ),
        21 => shot(Framing::on(0.72, 0.55, 1.3), &[put(SPARKLE, 0.2, 0.9, 0.2)]),
        23 => shot(
            Framing::on(0.4, 0.9, 1.5),
            &[
                put(MANGOS, 0.25, 0.82, 0.44),
                put(MANGOS, 0.58, 0.84, 0.44),
                put(STATION, 0.84, 0.7, 0.44),
            ],
        ),
        24 => shot(
            Framing::on(0.3, 0.6, 1.4),
            &[
                put(ZOMBIE, 0.3, 0.58, 0.6).turned(-8.0),
                put(ZOMBIE, 0.7, 0.58, 0.6).turned(8.0),
                put(TURNSTILE, 0.3, 0.88, 0.44),
                put(TURNSTILE, 0.7, 0.88, 0.44),
            ],
        ),
        30 => shot(
            Framing::on(0.62, 0.5, 1.1),
            &[
                put(NEIGHBOUR, 0.28, 0.74, 0.56).turned(-6.0),
                put(NEIGHBOUR, 0.72, 0.74, 0.56).turned(6.0),
                put(SPARKLE, 0.5, 0.55, 0.24),
            ],
        ),
        35 => shot(
            Framing::on(0.35, 0.7, 1.2),
            &[
                put(SMOKE, 0.28, 0.74, 0.56),
                put(SMOKE, 0.52, 0.62, 0.44),
                put(FLARE, 0.12, 0.82, 0.36),
            ],
        ),
        39 => shot(
            Framing::on(0.5, 0.8, 1.4),
            &[put(MANGOS, 0.5, 0.88, 0.44), put(SORCERER, 0.52, 0.5, 0.62).turned(-50.0)],
        ),
        40 => shot(Framing::on(0.38, 0.3, 1.8), &[put(SORCERER, 0.5, 0.62, 1.15)]),
        _ => shot(
            Framing::on(0.5, 0.4, 1.0),
            &[
                put(RUNE, 0.6, 0.8, 0.09),
                put(RUNE, 0.55, 0.68, 0.12),
                put(HALO, 0.44, 0.42, 0.6),
                put(SORCERER, 0.44, 0.42, 0.42).turned(-30.0),
                put(SLEEPER, 0.84, 0.88, 0.24),
                put(SLEEPER, 0.14, 0.9, 0.22),
            ],
        ),
    }
}
