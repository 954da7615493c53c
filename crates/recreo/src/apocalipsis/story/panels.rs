//! What the two panels that open each chapter show.

use apocalipsis::campaign::District;

use crate::apocalipsis::sprites::*;
use crate::apocalipsis::vignette::{Figure, Vignette, put};
use crate::paint::sprite::Framing;

/// Those of a district.
pub fn of(district: District) -> [Vignette; 2] {
    let panel = |framing, figures: &[Figure]| Vignette::new(district, framing, figures);
    match district {
        District::Centre => [
            panel(
                Framing::WHOLE,
                &[
                    put(HALO, 0.3, 0.27, 0.7),
                    put(SORCERER, 0.3, 0.27, 0.44),
                    put(RUNE, 0.14, 0.2, 0.14),
                    put(RUNE, 0.47, 0.14, 0.11),
                    put(ZOMBIE, 0.14, 0.86, 0.3).turned(-8.0),
                    put(ZOMBIE, 0.42, 0.88, 0.27).turned(6.0),
                    put(ZOMBIE, 0.66, 0.85, 0.32).turned(-5.0),
                    put(ZOMBIE, 0.89, 0.88, 0.27).turned(9.0),
                ],
            ),
            panel(
                Framing::on(0.3, 0.75, 1.5),
                &[
                    put(SLEEPER, 0.12, 0.86, 0.3),
                    put(SPARKLE, 0.3, 0.9, 0.14),
                    put(SPARKLE, 0.42, 0.85, 0.19),
                    put(HALO, 0.66, 0.68, 0.9),
                    put(TOM, 0.66, 0.68, 0.6),
                    put(NOTEBOOK, 0.87, 0.72, 0.27).turned(12.0),
                ],
            ),
        ],
        District::Altamira => [
            panel(
                Framing::on(0.25, 0.6, 1.2),
                &[
                    put(SLEEPER, 0.8, 0.84, 0.34),
                    put(SNORE, 0.82, 0.78, 0.34),
                    put(HALO, 0.3, 0.68, 0.9),
                    put(TOM, 0.3, 0.68, 0.6),
                    put(PHOTOGRAPH, 0.53, 0.66, 0.32).turned(-10.0),
                ],
            ),
            panel(
                Framing::on(0.65, 0.5, 1.15),
                &[
                    put(HALO, 0.74, 0.36, 0.7),
                    put(SORCERER, 0.74, 0.36, 0.5).turned(-8.0),
                    put(TOM, 0.16, 0.8, 0.36),
                    put(HEDGE, 0.08, 0.94, 0.3),
                    put(HEDGE, 0.28, 0.94, 0.3),
                    put(FLASH, 0.3, 0.7, 0.34),
                ],
            ),
        ],
        District::Market => [
            panel(
                Framing::on(0.3, 0.5, 1.1),
                &[
                    put(HALO, 0.76, 0.34, 0.7),
                    put(SORCERER, 0.76, 0.34, 0.5).turned(12.0),
                    put(RUNE, 0.55, 0.2, 0.14),
                    put(MANGOS, 0.2, 0.6, 0.24).turned(30.0),
                    put(MANGOS, 0.42, 0.72, 0.22).turned(-20.0),
                    put(MANGOS, 0.14, 0.9, 0.3),
                    put(MANGOS, 0.42, 0.92, 0.3),
                    put(MANGOS, 0.72, 0.9, 0.3),
                ],
            ),
            panel(
                Framing::on(0.7, 0.8, 1.4),
                &[
                    put(ZOMBIE, 0.11, 0.74, 0.36).turned(8.0),
                    put(MANGOS, 0.3, 0.9, 0.3),
                    put(MANGOS, 0.52, 0.9, 0.3),
                    put(MANGOS, 0.74, 0.9, 0.3),
                    put(SPARKLE, 0.32, 0.68, 0.13),
                    put(SPARKLE, 0.45, 0.66, 0.19),
                    put(TOM, 0.7, 0.6, 0.56).turned(-28.0),
                ],
            ),
        ],
        District::Metro => [
            panel(
                Framing::on(0.2, 0.6, 1.1),
                &[
                    put(HALO, 0.2, 0.28, 0.6),
                    put(SORCERER, 0.2, 0.28, 0.42),
                    put(BARRICADE, 0.1, 0.87, 0.32),
                    put(BARRICADE, 0.32, 0.87, 0.32),
                    put(STATION, 0.82, 0.78, 0.42),
                    put(SPARKLE, 0.48, 0.9, 0.13),
                    put(TOM, 0.62, 0.76, 0.4).turned(10.0),
                ],
            ),
            panel(
                Framing::on(0.7, 0.55, 1.0),
                &[
                    put(ZOMBIE, 0.1, 0.74, 0.36).turned(8.0),
                    put(ZOMBIE, 0.28, 0.76, 0.34).turned(-6.0),
                    put(TURNSTILE, 0.1, 0.92, 0.28),
                    put(TURNSTILE, 0.3, 0.92, 0.28),
                    put(HALO, 0.72, 0.75, 0.7),
                    put(TOM, 0.72, 0.75, 0.48),
                ],
            ),
        ],
        District::Petare => [
            panel(
                Framing::on(0.6, 0.5, 1.0),
                &[
                    put(HALO, 0.2, 0.24, 0.6),
                    put(SORCERER, 0.2, 0.24, 0.4),
                    put(RUNE, 0.38, 0.36, 0.13),
                    put(RUNE, 0.5, 0.5, 0.13),
                    put(BEWITCHED, 0.28, 0.82, 0.38).turned(-8.0),
                    put(BEWITCHED, 0.56, 0.8, 0.42).turned(6.0),
                    put(BEWITCHED, 0.84, 0.83, 0.36).turned(-5.0),
                ],
            ),
            panel(
                Framing::on(0.62, 0.8, 1.7),
                &[
                    put(HALO, 0.32, 0.66, 1.0),
                    put(NEIGHBOUR, 0.32, 0.66, 0.58),
                    put(SPARKLE, 0.12, 0.5, 0.2),
                    put(SPARKLE, 0.5, 0.36, 0.22),
                    put(SPARKLE, 0.52, 0.86, 0.24),
                    put(TOM, 0.76, 0.68, 0.56),
                ],
            ),
        ],
        District::CableCar => [
            panel(
                Framing::on(0.1, 0.7, 1.2),
                &[
                    put(NEIGHBOUR, 0.14, 0.78, 0.42),
                    put(NEIGHBOUR, 0.36, 0.76, 0.46).turned(6.0),
                    put(HALO, 0.56, 0.66, 0.5),
                    put(FLARE, 0.56, 0.66, 0.32),
                    put(TOM, 0.8, 0.74, 0.5),
                ],
            ),
            panel(
                Framing::on(0.7, 0.5, 1.1),
                &[
                    put(DETECTOR, 0.9, 0.56, 0.26).turned(-90.0),
                    put(DETECTOR, 0.8, 0.86, 0.3).turned(-90.0),
                    put(SMOKE, 0.56, 0.84, 0.42),
                    put(SMOKE, 0.42, 0.88, 0.36),
                    put(TOM, 0.2, 0.76, 0.46),
                    put(FLARE, 0.36, 0.7, 0.26),
                ],
            ),
        ],
        District::Avila => [
            panel(
                Framing::on(0.65, 0.5, 1.0),
                &[
                    put(HALO, 0.62, 0.68, 0.9),
                    put(SORCERER, 0.62, 0.68, 0.56),
                    put(RUNE, 0.4, 0.86, 0.14),
                    put(RUNE, 0.85, 0.84, 0.14),
                    put(TOM, 0.12, 0.86, 0.27),
                ],
            ),
            panel(
                Framing::on(0.38, 0.5, 1.25),
                &[
                    put(SPARKLE, 0.08, 0.88, 0.15),
                    put(TOM, 0.26, 0.74, 0.48).turned(8.0),
                    put(POINTER, 0.26, 0.38, 0.2).turned(90.0),
                    put(RUNE, 0.92, 0.88, 0.15),
                    put(SORCERER, 0.74, 0.72, 0.5).turned(-8.0),
                    put(POINTER, 0.74, 0.36, 0.2).turned(-90.0),
                ],
            ),
        ],
    }
}
