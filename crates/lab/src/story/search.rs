//! Anneals a city towards an idea, the main road's claims and a tidy look.

use anyhow::{Context, Result};
use apocalipsis::routes::Limits;
use apocalipsis::{Cell, City, Direction, Game};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use super::claims::{self, CLEAR_CHANGE, MOST_ROUTES, PIECES};
use super::ideas::Idea;
use super::plan::{Plan, Route, STREET};
use crate::chance::generator;

/// A city that takes the solver more work than this is passed over.
const WORK: u64 = 40_000;

/// The symbols that come in any number.
const GROUND: &str = "#~";

/// What is asked of a city.
#[derive(clap::Args)]
pub struct Order {
    /// Its streets as a designer would draw them. The search strays from them only at a price.
    sketch: City,
    /// The symbols to add, such as `ZZ>`.
    #[arg(long, default_value = "")]
    symbols: String,
    /// What every shortest route must show.
    #[arg(long, value_enum, default_value_t = Idea::Plain)]
    idea: Idea,
    /// Its par, give or take two steps.
    #[arg(long)]
    par: usize,
    /// A symbol without which it must have no escape.
    #[arg(long)]
    needs: Option<String>,
    /// How many changes each search tries.
    #[arg(long, default_value_t = 10_000)]
    changes: u32,
    /// How bad a change it accepts at first. A low value only polishes a sketch that has its pieces.
    #[arg(long, default_value_t = 1.2)]
    heat: f64,
    /// How many searches there are.
    #[arg(long, default_value_t = 4)]
    searches: u64,
    /// Their seed.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// How far a city is from its order.
#[derive(Clone, Copy)]
struct Cost {
    /// For the claims that it fails.
    faults: f64,
    /// For its look.
    clutter: f64,
}

impl Cost {
    fn total(self) -> f64 {
        self.faults + self.clutter
    }
}

/// Prints the tidiest city of each search that found any: its text, par, routes and clutter.
pub fn run(order: &Order) -> Result<()> {
    let search = |number| anneal(order, &mut generator(order.seed, number));
    let mut found: Vec<_> = (0..order.searches).into_par_iter().filter_map(search).collect();
    found.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    for (plan, clutter) in found {
        let routes = plan.routes(order.limits(), MOST_ROUTES).context("it was solved before")?;
        let keys = routes.iter().map(|route| route.iter().map(|way| way.key()).collect());
        let keys: Vec<String> = keys.collect();
        let city = plan.city().context("it was a city before")?;
        println!("{city}\t{}\t{}\t{clutter:.1}", routes[0].len(), keys.join(" "));
    }
    Ok(())
}

fn anneal(order: &Order, random: &mut Pcg64) -> Option<(Plan, f64)> {
    let mut plan = order.first_plan(random)?;
    let mut cost = order.cost(&plan, f64::INFINITY).map_or(f64::INFINITY, Cost::total);
    let sketch = Plan::of(&order.sketch);
    let mut best: Option<(Plan, f64)> = None;
    for step in 0..order.changes {
        let heat = order.heat * 0.15_f64.powf(f64::from(step) / f64::from(order.changes));
        let mut next = plan.clone();
        for _ in 0..random.random_range(1..=2) {
            change(&mut next, &sketch, random);
        }
        let bearable = cost - heat * random.random::<f64>().ln();
        let Some(own) = order.cost(&next, bearable) else { continue };
        if own.faults == 0.0 && best.as_ref().is_none_or(|(_, clutter)| own.clutter < *clutter) {
            best = Some((next.clone(), own.clutter));
        }
        plan = next;
        cost = own.total();
    }
    best
}

impl Order {
    fn limits(&self) -> Limits {
        Limits { longest: self.par + 5, work: WORK }
    }

    /// The sketch with the symbols scattered so that it has an escape.
    fn first_plan(&self, random: &mut Pcg64) -> Option<Plan> {
        let scatter = |_| {
            let mut plan = Plan::of(&self.sketch);
            for symbol in self.symbols.chars() {
                let place = *plan.places_of(".").choose(random)?;
                plan.0[place] = symbol;
            }
            Some(plan)
        };
        (0..self.changes).filter_map(scatter).find(|plan| self.cost(plan, f64::INFINITY).is_some())
    }

    /// The cost of a city with a fair start and an escape. The dearer checks come last, and are
    /// spared once it is over what is bearable.
    fn cost(&self, plan: &Plan, bearable: f64) -> Option<Cost> {
        let city = plan.city().filter(starts_fairly)?;
        let mut cost = Cost { faults: 0.0, clutter: 0.0 };
        let mut add = |faults: f64, clutter: f64| {
            cost.faults += faults;
            cost.clutter += clutter;
            (cost.total() <= bearable).then_some(())
        };
        add(0.0, untidiness(plan, &Plan::of(&self.sketch)))?;
        let routes = plan.routes(self.limits(), 4 * MOST_ROUTES)?;
        let par = routes.first()?.len();
        add(2.0 * par.abs_diff(self.par).saturating_sub(2) as f64, dullness(&city, &routes[0]))?;
        let spare_routes = routes.len().saturating_sub(MOST_ROUTES) as f64;
        add(2.0 * spare_routes.sqrt(), 0.15 * routes.len() as f64)?;
        let plain = routes.iter().filter(|route| !self.idea.is_on(&city, route)).count();
        add(8.0 * (plain as f64 / routes.len() as f64).sqrt(), 0.0)?;
        for places in claims::pieces(plan) {
            let change = claims::change_of_par(plan, &places, par, WORK);
            add(if change == 0 { 3.0 } else { 0.0 }, 0.6 * (CLEAR_CHANGE - change) as f64)?;
        }
        if self.needs.as_ref().is_some_and(|symbol| !claims::is_lost_without(plan, symbol, WORK)) {
            add(16.0, 0.0)?;
        }
        for place in plan.places_of("~") {
            add(
                if claims::changes_the_routes(plan, place, &routes, WORK) { 0.0 } else { 1.0 },
                0.0,
            )?;
        }
        Some(cost)
    }
}

/// Whether Tom starts unlit, unheard and with room round him, and the way out is clear of all but the
/// sorcerer.
fn starts_fairly(city: &City) -> bool {
    let game = Game::new(city);
    let tom = game.tom();
    let mut beams = game.detectors().flat_map(|(cell, facing)| game.beam(cell, facing));
    beams.all(|cell| cell != tom)
        && game.zombies().all(|zombie| zombie.cell.distance(tom) > Game::WAKING_DISTANCE)
        && Cell::all().zip(Plan::of(city).0).all(|(cell, symbol)| match cell.row() {
            0 => ".H".contains(symbol),
            _ if cell.row() == tom.row() || cell.distance(tom) <= 2 => ".T#~".contains(symbol),
            _ => true,
        })
}

/// How far the barricades have strayed from the sketch, and how much of the ground lies scattered.
fn untidiness(plan: &Plan, sketch: &Plan) -> f64 {
    let side = usize::from(Cell::SIDE);
    let cells = plan.0.iter().zip(&sketch.0);
    let strayed = cells.filter(|&(&own, &sketched)| (own == '#') != (sketched == '#')).count();
    let is_alone = |&place: &usize| {
        let is_beside = |other: &usize| {
            (other / side).abs_diff(place / side) + (other % side).abs_diff(place % side) == 1
        };
        !plan.places_of(&plan.0[place].to_string()).iter().any(is_beside)
    };
    let is_new = |&place: &usize| plan.0[place] != sketch.0[place];
    let scattered = plan.places_of(GROUND).into_iter().filter(is_new).filter(is_alone).count();
    0.8 * strayed as f64 + 0.8 * scattered as f64
}

/// A route reads better in the middle than along an edge, and with no long straight walk.
fn dullness(city: &City, route: &Route) -> f64 {
    let mut game = Game::new(city);
    for &way in route {
        game.step(way).ok();
    }
    let last = Cell::SIDE - 1;
    let on_an_edge = game.trail().filter(|cell| cell.column() % last == 0 || cell.row() == last);
    let walked: usize = route.chunk_by(Direction::eq).map(|run| run.len().saturating_sub(3)).sum();
    0.15 * on_an_edge.count() as f64 + 0.4 * walked as f64
}

/// Lays or clears some ground, goes back to the sketch, moves something, or turns a detector.
fn change(plan: &mut Plan, sketch: &Plan, random: &mut Pcg64) -> Option<()> {
    let ground = plan.places_of(GROUND);
    let pieces = plan.places_of(&format!("{PIECES}~MT"));
    let from = *if random.random_bool(0.25) { &ground } else { &pieces }.choose(random)?;
    let near = from.checked_add_signed(*[-11, -10, -9, -1, 1, 9, 10, 11].choose(random)?)?;
    let to = if random.random_bool(0.6) { near } else { random.random_range(0..plan.0.len()) };
    let is_free = plan.0.get(to) == Some(&STREET);
    match (random.random_range(0..10), plan.0[from]) {
        (0..2, '~') if is_free => plan.0[to] = '~',
        (0..2, _) if is_free => plan.0[to] = '#',
        (2..4, _) => {
            let is_spare = |place: &&usize| plan.0[**place] == '#' || plan.places_of("~").len() > 1;
            let place = *ground.choose(random).filter(is_spare)?;
            plan.0[place] = STREET;
        }
        (4..6, '^' | '>' | 'v' | '<') => plan.0[from] = *['^', '>', 'v', '<'].choose(random)?,
        (6, _) => {
            let strayed = plan
                .places_of(".#")
                .into_iter()
                .filter(|&place| (plan.0[place] == '#') != (sketch.0[place] == '#'));
            let place = *strayed.collect::<Vec<_>>().choose(random)?;
            plan.0[place] = if plan.0[place] == '#' { STREET } else { '#' };
        }
        _ if is_free => plan.0.swap(from, to),
        _ => {}
    }
    Some(())
}
