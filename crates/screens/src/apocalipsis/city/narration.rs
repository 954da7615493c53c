//! A turn in words, for a player who cannot see the city.

use apocalipsis::{Cell, Direction, Game, Outcome};
use messages::{Text, text};

use super::scene::{Scene, ending_after};

/// How many zombies are hunting.
pub fn awake(game: &Game) -> usize {
    game.zombies().filter(|zombie| zombie.awake).count()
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
    let hunters = game.zombies().filter(|zombie| zombie.awake);
    let mut cells: Vec<Cell> = hunters.map(|zombie| zombie.cell).collect();
    cells.sort_by_key(|cell| cell.distance(tom));
    for cell in cells {
        lines.push(text!("said-hunter", row = cell.row() + 1, column = cell.column() + 1));
    }
    lines
}

/// What is on one side of Tom, or what a step there would bring. The edge is nothing.
fn what_lies(way: Direction, scene: &Scene) -> Option<Text> {
    let game = &scene.game;
    let cell = game.tom().neighbour(way)?;
    Some(match ending_after(game, way) {
        _ if game.barricades().any(|own| own == cell) => text!("said-barricade"),
        _ if game.detectors().any(|(own, _)| own == cell) => text!("said-detector"),
        _ if game.trail().any(|own| own == cell) => text!("said-trail"),
        _ if game.zombies().any(|zombie| zombie.cell == cell) => text!("said-zombie"),
        Some(Outcome::Detected) => text!("said-light"),
        Some(Outcome::Bitten) => text!("said-bite"),
        Some(Outcome::Trapped) => text!("said-dead-end"),
        Some(Outcome::Escaped) => text!("said-exit"),
        None if scene.earshot.contains(&cell) => text!("said-earshot"),
        None => text!("said-clear"),
    })
}
