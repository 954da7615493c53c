//! Where each sprite stands at a moment, in units of one cell.

use apocalipsis::campaign::District;
use apocalipsis::{Cell, Direction, Feature, Outcome};
use screens::apocalipsis::{Motion, Scene};

use crate::apocalipsis::sprites::{self, Sprite};
use crate::paint::stamp::Pose;

/// A sprite and its pose, whose centre is in cells.
pub type Actor = (Sprite, Pose);

/// A turn being played out.
pub struct Turn {
    /// Who moved in it.
    pub motion: Motion,
    /// Whether the detectors got as far as turning.
    pub detectors_turned: bool,
}

/// A scene at one instant of its animation.
pub struct Moment<'a> {
    /// Where everything ends up.
    pub scene: &'a Scene,
    /// The turn that led to it.
    pub turn: Option<&'a Turn>,
    /// How much of that turn has played out, from 0 to 1.
    pub progress: f64,
    /// How far the ambient motion has run.
    pub seconds: f64,
}

impl Moment<'_> {
    /// Every sprite that moves, from back to front.
    pub fn cast(&self) -> Vec<Actor> {
        let mut cast = Vec::new();
        cast.extend(self.trail());
        cast.extend(self.things());
        cast.extend(self.lights());
        cast.extend(self.detectors());
        cast.extend(self.tom());
        cast.extend(self.zombies());
        cast.extend(self.neighbours());
        cast.extend(self.sorcerer());
        cast.extend(self.culprits());
        cast.extend(self.hint());
        cast.extend(self.scene.cursor.map(|cell| (sprites::CURSOR, on(cell))));
        cast
    }

    /// How far Tom has stepped, from 0 to 1. He takes the first half of a turn.
    fn toms_share(&self) -> f64 {
        eased(2.0 * self.progress)
    }

    /// How far the zombies and the detectors have moved, from 0 to 1. They take the second half.
    fn citys_share(&self) -> f64 {
        eased(2.0 * self.progress - 1.0)
    }

    /// How far Tom has reeled from a bite, from 0 to 1.
    fn recoil(&self) -> f64 {
        if self.scene.game.outcome() == Some(Outcome::Bitten) { self.citys_share() } else { 0.0 }
    }

    /// The ambient swing, from -1 to 1. Each cell is out of step with its neighbours.
    fn wave(&self, cell: Cell, speed: f64) -> f64 {
        (self.seconds * speed + f64::from(cell.row()) * 1.7 + f64::from(cell.column()) * 2.3).sin()
    }

    fn trail(&self) -> impl Iterator<Item = Actor> {
        let game = &self.scene.game;
        game.trail().map(|cell| {
            let is_smoky = game.holds(cell, Feature::Smoke);
            let (sprite, size, swing) =
                if is_smoky { (sprites::SMOKE, 1.0, 0.04) } else { (sprites::SPARKLE, 0.85, 0.13) };
            (sprite, Pose { size: size + swing * self.wave(cell, 3.0), ..on(cell) })
        })
    }

    /// What Tom can pick up.
    fn things(&self) -> impl Iterator<Item = Actor> {
        let kinds = [(Feature::Photograph, sprites::PHOTOGRAPH), (Feature::Flare, sprites::FLARE)];
        kinds.into_iter().flat_map(move |(feature, sprite)| {
            let cells = self.scene.game.cells_with(feature);
            cells.map(move |cell| {
                (sprite, Pose { size: 0.96 + 0.04 * self.wave(cell, 2.5), ..on(cell) })
            })
        })
    }

    /// Where whoever is now on a cell stands, if they came to it as a zombie in this turn.
    fn zombies_place(&self, cell: Cell) -> (f64, f64) {
        let moves = self.turn.map_or(&[][..], |turn| &turn.motion.zombies);
        match moves.iter().find(|(_, to)| *to == cell) {
            Some(&(from, _)) => hop(from, cell, self.citys_share()),
            None => centre(cell),
        }
    }

    fn neighbours(&self) -> impl Iterator<Item = Actor> {
        let freed = self.scene.game.cells_with(Feature::Neighbour);
        freed.map(|cell| (sprites::NEIGHBOUR, Pose::at(self.zombies_place(cell))))
    }

    /// The sorcerer, who floats.
    fn sorcerer(&self) -> Option<Actor> {
        let cell = self.scene.game.cells_with(Feature::Sorcerer).next()?;
        let from = self.turn.and_then(|turn| turn.motion.sorcerer).filter(|&from| from != cell);
        let (x, y) = from.map_or(centre(cell), |from| hop(from, cell, self.citys_share()));
        let aside = if cell == self.scene.game.tom() { 0.2 * self.recoil() } else { 0.0 };
        Some((
            sprites::SORCERER,
            Pose { size: 1.08, ..Pose::at((x + aside, y - 0.05 + 0.025 * self.wave(cell, 2.0))) },
        ))
    }

    /// In the Centre a fence's lamp blinks, and the flame by the sandbags flickers.
    fn lights(&self) -> impl Iterator<Item = Actor> {
        let are_lit = self.scene.looks_like() == District::Centre;
        self.scene.game.barricades().filter(move |_| are_lit).map(|cell| {
            let sprite = if is_common(cell) { sprites::LAMP } else { sprites::FLAME };
            let speed = if is_common(cell) { 3.0 } else { 8.0 };
            (sprite, Pose { opacity: 0.7 + 0.3 * self.wave(cell, speed), ..on(cell) })
        })
    }

    fn detectors(&self) -> impl Iterator<Item = Actor> {
        let are_turning = self.turn.is_some_and(|turn| turn.detectors_turned);
        let left_to_turn = if are_turning { 1.0 - self.citys_share() } else { 0.0 };
        self.scene.game.detectors().map(move |(cell, facing)| {
            let degrees = 90.0 * (f64::from(facing as u8) - left_to_turn);
            (sprites::DETECTOR, Pose { degrees, ..on(cell) })
        })
    }

    /// Tom, in the light of his lantern.
    fn tom(&self) -> [Actor; 2] {
        let cell = self.scene.game.tom();
        let ((x, y), size) = self.toms_place_and_size();
        let breath = 0.012 * self.wave(cell, 2.5);
        let body = Pose::at((x - 0.22 * self.recoil(), y - 0.04 + breath));
        [
            (sprites::HALO, Pose { size: 1.5, ..Pose::at((x, y)) }),
            (sprites::TOM, Pose { size: 1.06 * size, degrees: -30.0 * self.recoil(), ..body }),
        ]
    }

    /// On a ride he dwindles into one station, and grows out of the other.
    fn toms_place_and_size(&self) -> ((f64, f64), f64) {
        let game = &self.scene.game;
        let cell = game.tom();
        let Some(from) = self.turn.map(|turn| turn.motion.from) else { return (centre(cell), 1.0) };
        let entrance = game.cells_with(Feature::Station).find(|&station| station != cell);
        match entrance.filter(|_| game.holds(cell, Feature::Station)) {
            Some(entrance) if self.progress < 0.5 => {
                (hop(from, entrance, self.toms_share()), 1.0 - 0.7 * self.toms_share())
            }
            Some(_) => (centre(cell), 0.3 + 0.7 * self.citys_share()),
            None => (hop(from, cell, self.toms_share()), 1.0),
        }
    }

    fn zombies(&self) -> Vec<Actor> {
        let mut actors = Vec::new();
        for zombie in self.scene.game.zombies() {
            let cell = zombie.cell;
            let (x, y) = self.zombies_place(cell);
            let (hunter, sleeper) = if zombie.bewitched {
                (sprites::BEWITCHED, sprites::DOZING)
            } else {
                (sprites::ZOMBIE, sprites::SLEEPER)
            };
            let is_biting = cell == self.scene.game.tom();
            if zombie.awake || is_biting {
                let aside = if is_biting { 0.2 * self.recoil() } else { 0.0 };
                let degrees = 7.0 * self.wave(cell, 4.0);
                actors.push((hunter, Pose { degrees, ..Pose::at((x + aside, y - 0.02)) }));
            } else {
                let breath = self.wave(cell, 1.8);
                let body = Pose { size: 0.98 + 0.02 * breath, ..Pose::at((x, y)) };
                let snore =
                    Pose { opacity: 0.7 + 0.3 * breath, ..Pose::at((x, y - 0.04 * breath)) };
                actors.extend([(sleeper, body), (sprites::SNORE, snore)]);
            }
        }
        actors
    }

    /// The marks on whatever ended the attempt.
    fn culprits(&self) -> impl Iterator<Item = Actor> {
        let is_trapped = self.scene.game.outcome() == Some(Outcome::Trapped);
        let sprite = if is_trapped { sprites::CROSS } else { sprites::TARGET };
        let size = if is_trapped { 1.0 } else { 1.45 };
        self.scene.culprits.iter().map(move |&cell| {
            let size = size + 0.05 * self.wave(cell, 5.0);
            (sprite, Pose { size, opacity: self.citys_share(), ..on(cell) })
        })
    }

    fn hint(&self) -> Option<Actor> {
        let cell = self.scene.hint?;
        let tom = self.scene.game.tom();
        let way = Direction::ALL.into_iter().find(|&way| tom.neighbour(way) == Some(cell))?;
        let degrees = 90.0 * f64::from(way as u8);
        let size = 0.9 + 0.08 * self.wave(cell, 5.0);
        Some((sprites::POINTER, Pose { degrees, size, ..on(cell) }))
    }
}

/// What never moves: barricades, mangos, stations, the sorcerer's trail and any locks.
pub fn scenery(scene: &Scene) -> impl Iterator<Item = Actor> {
    let game = scene.game;
    let [common, other] = sprites::barricades(scene.looks_like());
    let barricade = move |cell| if is_common(cell) { common } else { other };
    let is_locked = move |cell: &Cell| {
        cell.row() == 0 && !game.is_way_out_open() && game.barricades().all(|own| own != *cell)
    };
    let locks = Cell::all()
        .filter(is_locked)
        .map(|cell| (sprites::LOCK, Pose { size: 0.5, opacity: 0.6, ..on(cell) }));
    let kinds = [
        (Feature::Mangos, sprites::MANGOS),
        (Feature::Station, sprites::STATION),
        (Feature::SorcerersTrail, sprites::RUNE),
    ];
    let features = kinds.into_iter().flat_map(move |(feature, sprite)| {
        // What Tom has passed over fades, so that his trail stands out.
        let opacity = move |cell| if game.trail().any(|own| own == cell) { 0.35 } else { 1.0 };
        game.cells_with(feature)
            .map(move |cell| (sprite, Pose { opacity: opacity(cell), ..on(cell) }))
    });
    locks.chain(features).chain(game.barricades().map(move |cell| (barricade(cell), on(cell))))
}

/// Three barricades in five are of the commoner kind, in a pattern that does not show.
fn is_common(cell: Cell) -> bool {
    (cell.row() * 7 + cell.column() * 3) % 5 < 3
}

fn centre(cell: Cell) -> (f64, f64) {
    (f64::from(cell.column()) + 0.5, f64::from(cell.row()) + 0.5)
}

fn on(cell: Cell) -> Pose {
    Pose::at(centre(cell))
}

/// The point at a share of a low jump from one cell to another.
fn hop(from: Cell, to: Cell, share: f64) -> (f64, f64) {
    let from = centre(from);
    let to = centre(to);
    let lift = 0.5 * share * (1.0 - share);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share - lift)
}

/// Goes from 0 to 1 as `time` does, starting and stopping gently.
fn eased(time: f64) -> f64 {
    let time = time.clamp(0.0, 1.0);
    time * time * (3.0 - 2.0 * time)
}
