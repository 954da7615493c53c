//! A turn in words, for a player who cannot see the city.

use apocalipsis::{Cell, Direction, Game};
use messages::{Text, text};

use super::Scene;

/// How many zombies are hunting.
pub(super) fn awake(game: &Game) -> usize {
    game.zombies().filter(|zombie| zombie.awake).count()
}

/// Where Tom is, what the turn that led from `before` changed, and what lies on each side of him.
pub(super) fn narrate(before: &Game, scene: &Scene) -> Vec<Text> {
    let (game, place) = (&scene.game, |cell: Cell| (cell.row() + 1, cell.column() + 1));
    let (row, column) = place(game.tom());
    let mut lines = vec![text!("city-map", row = row, column = column)];
    if game.outcome().is_some() {
        return lines;
    }
    let woken = awake(game).saturating_sub(awake(before));
    lines.extend((woken > 0).then(|| text!("said-woken", count = woken)));
    lines.extend(Direction::ALL.into_iter().filter_map(|way| {
        let what = what_is_on(game.tom().neighbour(way)?, scene);
        Some(text!("said-beside", key = way.key().to_string(), what = what))
    }));
    let mut hunters: Vec<_> = game.zombies().filter(|zombie| zombie.awake).collect();
    hunters.sort_by_key(|zombie| zombie.cell.distance(game.tom()));
    lines.extend(hunters.iter().map(|zombie| {
        let (row, column) = place(zombie.cell);
        text!("said-hunter", row = row, column = column)
    }));
    lines
}

fn what_is_on(cell: Cell, scene: &Scene) -> Text {
    let game = &scene.game;
    let mut beams = scene.beams.iter().chain(&scene.next_beams);
    if game.barricades().any(|own| own == cell) {
        text!("said-barricade")
    } else if game.detectors().any(|(own, _)| own == cell) {
        text!("said-detector")
    } else if game.trail().any(|own| own == cell) {
        text!("said-trail")
    } else if game.zombies().any(|zombie| zombie.cell == cell) {
        text!("said-zombie")
    } else if beams.any(|&(from, way, _)| game.beam(from, way).any(|lit| lit == cell)) {
        text!("said-light")
    } else if cell.row() == 0 {
        text!("said-exit")
    } else if scene.earshot.contains(&cell) {
        text!("said-earshot")
    } else {
        text!("said-clear")
    }
}
