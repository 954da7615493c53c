//! The computer player of the gardens.

use std::cmp::Reverse;

use super::walk::Walk;
use crate::Direction;
use crate::cells::Cells;
use crate::play::Flavour;

/// The heading that leaves the snake room, and of those the one nearest to what it wants.
pub fn steer(walk: &Walk) -> Direction {
    let goal = goal(walk);
    let merit = |&heading: &Direction| {
        let mut next = walk.clone();
        next.step(heading);
        if next.is_over() {
            return (next.stars().is_some(), next.stars().map_or(0, |_| usize::MAX), Reverse(0));
        }
        let edges = flood(&next);
        let room: usize = edges.iter().map(Cells::len).sum();
        let distance = edges.iter().position(|&edge| !(edge & goal).is_empty());
        (true, room.min(2 * walk.snake().body.len()), Reverse(distance.unwrap_or(usize::MAX)))
    };
    let ways = walk.snake().ways();
    // Of equals the last is taken, and that should be straight on.
    ways.into_iter().rev().max_by_key(merit).unwrap_or(ways[0])
}

/// The open gate, or a golden pill, or else any pill.
fn goal(walk: &Walk) -> Cells {
    match walk.pills().iter().find(|pill| matches!(pill.flavour, Flavour::Golden(_))) {
        _ if walk.pills_left() == 0 => Cells::of(walk.garden().gate),
        Some(golden) => Cells::of(golden.cell),
        None => walk.pills().iter().map(|pill| pill.cell).collect(),
    }
}

/// The cells that the head can reach at each step from now, if nothing else moves.
fn flood(walk: &Walk) -> Vec<Cells> {
    let garden = walk.garden();
    let shut_gate = (walk.pills_left() > 0).then_some(garden.gate);
    let taken: Cells = walk.snake().staying().chain(walk.hedgehogs()).chain(shut_gate).collect();
    let open: Cells = garden.field.cells().filter(|&cell| garden.field.is_open(cell)).collect();
    let ends: Cells = garden.burrows.iter().flatten().copied().collect();
    let come_out = |reached: Cells| {
        let entered = garden.burrows.iter().flatten().filter(|&&end| reached.contains(end));
        (reached - ends) | entered.filter_map(|&end| garden.other_end(end)).collect()
    };
    let head = walk.burrows_exit().unwrap_or(walk.snake().body[0]);
    Cells::of(head).flood(open - taken, come_out).collect()
}
