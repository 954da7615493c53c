//! What holds for every city of the main road: few shortest routes, and nothing idle.

use apocalipsis::routes::Limits;

use super::plan::{Plan, Route};

/// A city has at most so many shortest routes.
pub const MOST_ROUTES: usize = 3;

/// A piece that changes the par by so much is one that a player notices.
pub const CLEAR_CHANGE: usize = 4;

/// The symbols of which each one must change the par.
pub const PIECES: &str = "Z^>v<FEBH";

/// The places of each piece, of the two stations together, and of all the mangos together.
pub fn pieces(plan: &Plan) -> Vec<Vec<usize>> {
    let singles = plan.places_of(PIECES).into_iter().map(|place| vec![place]);
    let groups = [plan.places_of("M"), plan.places_of("~")];
    singles.chain(groups).filter(|places| !places.is_empty()).collect()
}

/// By how many steps the par changes without what stands on some places, counted up to
/// [`CLEAR_CHANGE`]. It is 0 if the solver cannot tell.
pub fn change_of_par(plan: &Plan, places: &[usize], par: usize, work: u64) -> usize {
    let limits = Limits { longest: par + CLEAR_CHANGE - 1, work };
    let change = |route: &Route| route.len().abs_diff(par).min(CLEAR_CHANGE);
    let routes = plan.without(places).routes(limits, 1);
    routes.map_or(0, |routes| routes.first().map_or(CLEAR_CHANGE, change))
}

/// Whether the shortest routes, which are not none, are proved to be others without what stands on
/// a place.
pub fn changes_the_routes(plan: &Plan, place: usize, routes: &[Route], work: u64) -> bool {
    let limits = Limits { longest: routes[0].len(), work };
    plan.without(&[place]).routes(limits, routes.len() + 1).is_some_and(|others| others != routes)
}

/// Whether there is proved to be no escape without some symbols.
pub fn is_lost_without(plan: &Plan, symbols: &str, work: u64) -> bool {
    let limits = Limits { longest: plan.0.len(), work };
    let routes = plan.without(&plan.places_of(symbols)).routes(limits, 1);
    routes.is_some_and(|routes| routes.is_empty())
}
