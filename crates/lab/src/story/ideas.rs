//! The ideas that a city can be about, each as something that happens on a route.

use apocalipsis::{Cell, City, Direction, Feature, Game};

/// What every shortest route of a city must show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Idea {
    /// Only that each of its symbols is needed.
    Plain,
    /// No zombie wakes.
    Tiptoe,
    /// A zombie that could cross the trail would bite Tom.
    Shield,
    /// A zombie keeps the light off Tom.
    ZombieShade,
    /// The nearest photograph is not the first.
    FarFirst,
    /// Tom walks away from the exit four times or more.
    Retreat,
    /// His own trail stops a slide.
    TrailBrake,
    /// A slide ends on a photograph, a flare or a station.
    SlideOnto,
    /// The Metro takes him further from the exit.
    RideBack,
    /// The Metro takes him out of a place that his trail has shut.
    RideOut,
    /// Two neighbours are freed in one turn.
    TwoAtOnce,
    /// A freed neighbour keeps the light off Tom.
    NeighbourShade,
    /// A freed neighbour stops a zombie.
    NeighbourWall,
    /// Smoke keeps the light off Tom from three cells away or more.
    FarSmoke,
    /// The sorcerer's trail stops a zombie.
    SorcerersWall,
    /// The sorcerer or his trail stops a slide.
    SorcerersBrake,
    /// Tom passes right beside the sorcerer.
    Brush,
}

/// One step of a route.
struct Turn {
    before: Game,
    way: Direction,
    after: Game,
}

impl Idea {
    /// Whether a route through a city shows it.
    pub fn is_on(self, city: &City, route: &[Direction]) -> bool {
        use Feature::{Neighbour, Smoke, Sorcerer, SorcerersTrail};
        let turns = turns(city, route);
        let ever = |happens: &dyn Fn(&Turn) -> bool| turns.iter().any(happens);
        let count = |game: &Game, feature| game.cells_with(feature).count();
        match self {
            Self::Plain => true,
            Self::Tiptoe => !ever(&|turn| turn.after.zombies().any(|zombie| zombie.awake)),
            Self::Shield => would_be_bitten_across_the_trail(&turns),
            Self::ZombieShade => ever(&|turn| turn.is_shaded_by(has_zombie)),
            Self::FarFirst => passes_the_nearest_photograph(&turns),
            Self::Retreat => route.iter().filter(|&&way| way == Direction::Down).count() >= 4,
            Self::TrailBrake => ever(&|turn| turn.is_braked_by(is_trail)),
            Self::SlideOnto => ever(&Turn::slides_onto_something),
            Self::RideBack => ever(&|turn| {
                turn.is_a_ride() && turn.after.tom().row() > turn.before.tom().row() + 1
            }),
            Self::RideOut => {
                can_walk_out(&Game::new(city))
                    && ever(&|turn| turn.is_a_ride() && !can_walk_out(&turn.before))
            }
            Self::TwoAtOnce => {
                ever(&|turn| count(&turn.after, Neighbour) > count(&turn.before, Neighbour) + 1)
            }
            Self::NeighbourShade => {
                ever(&|turn| turn.is_shaded_by(|game, cell| game.holds(cell, Neighbour)))
            }
            Self::NeighbourWall => ever(&|turn| turn.stops_a_zombie_with(Neighbour)),
            Self::FarSmoke => ever(&|turn| {
                let is_far = |cell: Cell| cell.distance(turn.after.tom()) >= 3;
                turn.is_shaded_by(|game, cell| game.holds(cell, Smoke) && is_far(cell))
            }),
            Self::SorcerersWall => ever(&|turn| turn.stops_a_zombie_with(SorcerersTrail)),
            Self::SorcerersBrake => ever(&|turn| {
                turn.is_braked_by(|game, cell| {
                    game.holds(cell, Sorcerer) || game.holds(cell, SorcerersTrail)
                })
            }),
            Self::Brush => ever(&|Turn { after, .. }| {
                after.cells_with(Sorcerer).any(|cell| cell.distance(after.tom()) == 1)
            }),
        }
    }
}

impl Turn {
    fn is_a_ride(&self) -> bool {
        self.after.holds(self.after.tom(), Feature::Station)
    }

    fn slides_onto_something(&self) -> bool {
        let first = self.before.tom().neighbour(self.way);
        let things = [Feature::Photograph, Feature::Flare, Feature::Station];
        first.is_some_and(|cell| self.before.holds(cell, Feature::Mangos))
            && things.into_iter().any(|thing| self.before.holds(self.after.tom(), thing))
    }

    fn is_braked_by(&self, is_a_brake: impl Fn(&Game, Cell) -> bool) -> bool {
        let tom = self.after.tom();
        self.before.holds(tom, Feature::Mangos)
            && tom.neighbour(self.way).is_some_and(|next| is_a_brake(&self.before, next))
    }

    /// Whether such shade is all that keeps a detector's light off Tom, before it turns or after.
    fn is_shaded_by(&self, is_shade: impl Fn(&Game, Cell) -> bool) -> bool {
        let tom = self.after.tom();
        let games = [Some(&self.before), Some(&self.after).filter(|_| tom.row() > 0)];
        games.into_iter().flatten().any(|game| {
            game.detectors().any(|(detector, facing)| {
                let next = |cell: &Cell| cell.neighbour(facing);
                let ray: Vec<_> = std::iter::successors(next(&detector), next).collect();
                let Some(distance) = ray.iter().position(|&cell| cell == tom) else { return false };
                let mut opaque = ray[..distance].iter().filter(|&&cell| is_opaque(game, cell));
                opaque.clone().next().is_some() && opaque.all(|&cell| is_shade(game, cell))
            })
        })
    }

    /// Whether a hunter near Tom stands still, with a feature on its way to him.
    fn stops_a_zombie_with(&self, feature: Feature) -> bool {
        let tom = self.after.tom();
        let hunters = self.before.zombies().filter(|zombie| zombie.awake && !zombie.bewitched);
        let mut still = hunters.map(|zombie| zombie.cell).filter(|&cell| {
            tom.row() > 0 && cell.distance(tom) <= 3 && has_zombie(&self.after, cell)
        });
        still.any(|cell| steps_towards(cell, tom).any(|next| self.before.holds(next, feature)))
    }
}

fn turns(city: &City, route: &[Direction]) -> Vec<Turn> {
    let play = |game: &mut Game, &way: &Direction| {
        let before = *game;
        game.step(way).ok()?;
        Some(Turn { before, way, after: *game })
    };
    route.iter().scan(Game::new(city), play).collect()
}

fn has_zombie(game: &Game, cell: Cell) -> bool {
    game.zombies().any(|zombie| zombie.cell == cell)
}

fn is_trail(game: &Game, cell: Cell) -> bool {
    game.trail().any(|own| own == cell)
}

fn is_wall(game: &Game, cell: Cell) -> bool {
    game.barricades().chain(game.detectors().map(|(own, _)| own)).any(|own| own == cell)
}

fn is_opaque(game: &Game, cell: Cell) -> bool {
    is_wall(game, cell)
        || has_zombie(game, cell)
        || game.holds(cell, Feature::Neighbour)
        || game.holds(cell, Feature::Smoke)
}

/// The cells that a zombie would step to, the one that it prefers first.
fn steps_towards(from: Cell, tom: Cell) -> impl Iterator<Item = Cell> {
    let ways = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
    let beside = ways.into_iter().filter_map(move |way| from.neighbour(way));
    beside.filter(move |cell| cell.distance(tom) < from.distance(tom))
}

/// Has each zombie chase Tom by itself, with only the walls in its way.
fn would_be_bitten_across_the_trail(turns: &[Turn]) -> bool {
    let start = &turns[0].before;
    let toms = || turns.iter().map(|turn| turn.after.tom()).filter(|tom| tom.row() > 0);
    start.zombies().any(|zombie| {
        let mut cell = zombie.cell;
        let waking = toms().skip_while(|tom| tom.distance(zombie.cell) > Game::WAKING_DISTANCE);
        waking.skip(1).any(|tom| {
            cell = steps_towards(cell, tom).find(|&next| !is_wall(start, next)).unwrap_or(cell);
            cell == tom
        })
    })
}

fn passes_the_nearest_photograph(turns: &[Turn]) -> bool {
    let start = &turns[0].before;
    let mut stops = turns.iter().map(|turn| turn.after.tom());
    stops.find(|&cell| start.holds(cell, Feature::Photograph)).is_some_and(|first| {
        let mut all = start.cells_with(Feature::Photograph);
        all.any(|other| other.distance(start.tom()) + 1 < first.distance(start.tom()))
    })
}

/// Whether the walls and the trail leave Tom a way to the top row on foot.
fn can_walk_out(game: &Game) -> bool {
    let mut reached = vec![game.tom()];
    let mut frontier = reached.clone();
    while let Some(cell) = frontier.pop() {
        for next in Direction::ALL.into_iter().filter_map(|way| cell.neighbour(way)) {
            if !reached.contains(&next) && !is_wall(game, next) && !is_trail(game, next) {
                reached.push(next);
                frontier.push(next);
            }
        }
    }
    reached.iter().any(|cell| cell.row() == 0)
}
