//! Where each sprite stands at a moment, in units of one cell.

use apocalipsis::{Cell, Direction, Outcome};
use screens::apocalipsis::Scene;

use crate::apocalipsis::sprites::{self, Sprite};

/// A sprite in its place.
pub struct Actor {
    pub sprite: Sprite,
    pub centre: (f64, f64),
    pub size: f64,
    pub degrees: f64,
    pub opacity: f64,
}

/// A turn being played out: where Tom came from, and how the zombies moved.
pub struct Turn {
    pub from: Cell,
    pub zombies: Vec<(Cell, Cell)>,
    /// Whether the detectors got as far as turning.
    pub detectors_turned: bool,
}

fn actor(sprite: Sprite, centre: (f64, f64)) -> Actor {
    Actor { sprite, centre, size: 1.0, degrees: 0.0, opacity: 1.0 }
}

fn centre(cell: Cell) -> (f64, f64) {
    (f64::from(cell.column()) + 0.5, f64::from(cell.row()) + 0.5)
}

fn between(from: Cell, to: Cell, share: f64) -> (f64, f64) {
    let (from, to, hop) = (centre(from), centre(to), 0.5 * share * (1.0 - share));
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share - hop)
}

/// The cast from back to front, `seconds` into the ambient motion and `progress` through a turn.
pub fn cast(scene: &Scene, seconds: f64, turn: Option<&Turn>, progress: f64) -> Vec<Actor> {
    let game = &scene.game;
    // Tom steps in the first half of a turn, and the city answers in the second.
    let phase = |start: f64| {
        let t = ((progress - start) * 2.0).clamp(0.0, 1.0);
        t * t * (3.0 - 2.0 * t)
    };
    let wave = |cell: Cell, speed: f64| {
        (seconds * speed + f64::from(cell.row()) * 1.7 + f64::from(cell.column()) * 2.3).sin()
    };
    let mut cast = Vec::new();
    for cell in game.trail() {
        cast.push(Actor {
            size: 0.85 + 0.13 * wave(cell, 3.0),
            ..actor(sprites::SPARKLE, centre(cell))
        });
    }
    for cell in game.barricades() {
        let is_fence = (cell.row() * 7 + cell.column() * 3) % 5 < 3;
        let (body, light) = if is_fence {
            (sprites::BARRICADE, sprites::LAMP)
        } else {
            (sprites::SANDBAGS, sprites::FLAME)
        };
        cast.push(actor(body, centre(cell)));
        cast.push(Actor {
            opacity: 0.7 + 0.3 * wave(cell, if is_fence { 3.0 } else { 8.0 }),
            ..actor(light, centre(cell))
        });
    }
    for (cell, facing) in game.detectors() {
        let behind =
            if turn.is_some_and(|turn| turn.detectors_turned) { 1.0 - phase(0.5) } else { 0.0 };
        cast.push(Actor {
            degrees: 90.0 * (f64::from(facing as u8) - behind),
            ..actor(sprites::DETECTOR, centre(cell))
        });
    }
    let tom = turn.map_or(centre(game.tom()), |turn| between(turn.from, game.tom(), phase(0.0)));
    cast.push(Actor { size: 1.5, ..actor(sprites::HALO, tom) });
    let bitten = game.outcome() == Some(Outcome::Bitten);
    let recoil = if bitten { phase(0.5) } else { 0.0 };
    let breath = 0.012 * wave(game.tom(), 2.5);
    cast.push(Actor {
        size: 1.06,
        degrees: -30.0 * recoil,
        ..actor(sprites::TOM, (tom.0 - 0.22 * recoil, tom.1 - 0.04 + breath))
    });
    for zombie in game.zombies() {
        let (cell, came) = (
            zombie.cell,
            turn.and_then(|turn| turn.zombies.iter().find(|(_, to)| *to == zombie.cell)),
        );
        let (x, y) = came.map_or(centre(cell), |&(from, to)| between(from, to, phase(0.5)));
        if zombie.awake || cell == game.tom() {
            let aside = if cell == game.tom() { 0.2 * recoil } else { 0.0 };
            cast.push(Actor {
                degrees: 7.0 * wave(cell, 4.0),
                ..actor(sprites::ZOMBIE, (x + aside, y - 0.02))
            });
        } else {
            cast.push(Actor {
                size: 0.98 + 0.02 * wave(cell, 1.8),
                ..actor(sprites::SLEEPER, (x, y))
            });
            cast.push(Actor {
                opacity: 0.7 + 0.3 * wave(cell, 1.8),
                ..actor(sprites::SNORE, (x, y - 0.04 * wave(cell, 1.8)))
            });
        }
    }
    for &cell in &scene.culprits {
        let (sprite, size) = if game.outcome() == Some(Outcome::Trapped) {
            (sprites::CROSS, 1.0)
        } else {
            (sprites::TARGET, 1.45)
        };
        cast.push(Actor {
            size: size + 0.05 * wave(cell, 5.0),
            opacity: phase(0.5),
            ..actor(sprite, centre(cell))
        });
    }
    for way in Direction::ALL {
        let hinted = game.tom().neighbour(way).filter(|&cell| scene.hint == Some(cell));
        cast.extend(hinted.map(|cell| Actor {
            degrees: 90.0 * f64::from(way as u8),
            size: 0.9 + 0.08 * wave(cell, 5.0),
            ..actor(sprites::POINTER, centre(cell))
        }));
    }
    cast
}
