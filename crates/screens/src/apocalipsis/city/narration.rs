//! A turn in words, for a player who cannot see the city.

use apocalipsis::{Cell, Direction, Feature, Game, Outcome};
use messages::{Text, text};

use super::scene::Scene;

/// How many zombies are hunting.
pub fn awake(game: &Game) -> usize {
    game.zombies().filter(|zombie| zombie.awake).count()
}

/// How many neighbours are still to be freed.
pub fn bewitched(game: &Game) -> usize {
    game.zombies().filter(|zombie| zombie.bewitched).count()
}

/// What is left to do before the way out opens, and what is left of a flare.
pub fn things_left(game: &Game) -> Vec<Text> {
    let photographs = game.cells_with(Feature::Photograph).count();
    let neighbours = bewitched(game);
    let smoke = game.smoke_left();
    let lines = [
        (photographs > 0).then(|| text!("left-photographs", count = photographs)),
        (neighbours > 0).then(|| text!("left-neighbours", count = neighbours)),
        (smoke > 0).then(|| text!("left-smoke", count = smoke)),
    ];
    lines.into_iter().flatten().filter(|_| game.outcome().is_none()).collect()
}

/// Where Tom is, what the turn that led from `before` changed, and what lies on each side of him.
pub fn narrate(before: &Game, scene: &Scene) -> Vec<Text> {
    let game = &scene.game;
    let tom = game.tom();
    let mut lines = vec![text!("city-map", row = tom.row() + 1, column = tom.column() + 1)];
    if game.outcome().is_some() {
        return lines;
    }
    let woken = awake(game).saturating_sub(awake(before));
    lines.extend((woken > 0).then(|| text!("said-woken", count = woken)));
    lines.extend(Direction::ALL.into_iter().filter_map(|way| {
        let what = what_lies(way, scene)?;
        Some(text!("said-beside", key = way.key().to_string(), what = what))
    }));
    let hunters = game.zombies().filter(|zombie| zombie.awake && !zombie.bewitched);
    let mut cells: Vec<Cell> = hunters.map(|zombie| zombie.cell).collect();
    cells.sort_by_key(|cell| cell.distance(tom));
    for cell in cells {
        lines.push(text!("said-hunter", row = cell.row() + 1, column = cell.column() + 1));
    }
    lines.extend(things_left(game));
    lines.extend(landmarks(game));
    lines
}

/// Where the things are that a route must be planned round.
fn landmarks(game: &Game) -> Vec<Text> {
    let kinds = things().into_iter().filter(|(feature, _)| *feature != Feature::Mangos);
    let neighbours = game.zombies().filter(|zombie| zombie.bewitched);
    let mut places: Vec<_> =
        neighbours.map(|zombie| (zombie.cell, text!("said-bewitched"))).collect();
    for (feature, name) in kinds {
        let unused = game
            .cells_with(feature)
            .filter(|&cell| game.trail().chain([game.tom()]).all(|own| own != cell));
        places.extend(unused.map(|cell| (cell, name.clone())));
    }
    let said = |(cell, what): (Cell, Text)| {
        text!("said-at", what = what, row = cell.row() + 1, column = cell.column() + 1)
    };
    places.into_iter().map(said).collect()
}

/// What is on one side of Tom, or what a step there would bring. The edge is nothing.
fn what_lies(way: Direction, scene: &Scene) -> Option<Text> {
    let game = &scene.game;
    let cell = game.tom().neighbour(way)?;
    let has = |feature| game.holds(cell, feature);
    let zombie = game.zombies().find(|zombie| zombie.cell == cell);
    Some(match zombie {
        _ if game.barricades().any(|own| own == cell) => text!("said-barricade"),
        _ if game.detectors().any(|(own, _)| own == cell) => text!("said-detector"),
        _ if game.trail().any(|own| own == cell) => text!("said-trail"),
        _ if has(Feature::Neighbour) => text!("said-neighbour"),
        _ if has(Feature::Sorcerer) => text!("said-sorcerer"),
        _ if has(Feature::SorcerersTrail) => text!("said-sorcerers-trail"),
        _ if cell.row() == 0 && !game.is_way_out_open() => text!("said-shut"),
        Some(zombie) if zombie.bewitched => text!("said-bewitched"),
        Some(_) => text!("said-zombie"),
        None => match (thing_on(cell, game), what_follows(way, scene)) {
            (Some(what), Some(danger)) => text!("said-both", what = what, danger = danger),
            (what, danger) => what.or(danger).unwrap_or_else(|| text!("said-clear")),
        },
    })
}

/// What Tom would find on a cell that he can enter.
fn thing_on(cell: Cell, game: &Game) -> Option<Text> {
    things().into_iter().find(|&(feature, _)| game.holds(cell, feature)).map(|(_, name)| name)
}

fn things() -> [(Feature, Text); 5] {
    [
        (Feature::Sorcerer, text!("said-sorcerer")),
        (Feature::Photograph, text!("said-photograph")),
        (Feature::Mangos, text!("said-mangos")),
        (Feature::Station, text!("said-station")),
        (Feature::Flare, text!("said-flare")),
    ]
}

/// What a step would bring, wherever it ends.
fn what_follows(way: Direction, scene: &Scene) -> Option<Text> {
    let mut next = scene.game;
    next.step(way).ok()?;
    Some(match next.outcome() {
        Some(Outcome::Detected) => text!("said-light"),
        Some(Outcome::Bitten) if is_caught(&next) => text!("said-caught"),
        Some(Outcome::Bitten) => text!("said-bite"),
        Some(Outcome::Trapped) => text!("said-dead-end"),
        Some(Outcome::Escaped) => text!("said-exit"),
        None => scene.earshot.contains(&next.tom()).then(|| text!("said-earshot"))?,
    })
}

/// Whether the sorcerer has reached Tom.
pub fn is_caught(game: &Game) -> bool {
    game.holds(game.tom(), Feature::Sorcerer)
}
