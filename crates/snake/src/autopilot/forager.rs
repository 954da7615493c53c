//! Eats where the field may be impossible to fill: it takes the shortest way to the pill if its
//! tail will still be in reach afterwards, and otherwise trails its tail until that is so.

use std::collections::VecDeque;

use crate::setup::Dice;
use crate::{Cell, Direction, Game};

pub(super) struct Forager {
    /// Varies the trailing, so that the body does not keep one shape for ever.
    dice: Dice,
    /// The rest of a way that was found safe. Alone in the field, nothing can spoil it.
    plan: VecDeque<Direction>,
}

/// What one snake has to steer round.
struct Sight<'a> {
    game: &'a Game,
    snake: usize,
}

impl Forager {
    pub fn new() -> Self {
        Self { dice: Dice::new(0), plan: VecDeque::new() }
    }

    /// A step, unless every one is fatal.
    pub fn steer(&mut self, game: &Game, snake: usize, pill: Cell) -> Option<Direction> {
        let sight = Sight { game, snake };
        let body = &game.snakes()[snake].body;
        if self.plan.is_empty() || game.snakes().len() > 1 {
            let is_safe = |way: &VecDeque<Direction>| {
                sight.way_to_tail(&after(body, way.iter().copied(), pill)).is_some()
                    || sight.is_last_pill()
            };
            self.plan = sight.way(body, pill).filter(is_safe).unwrap_or_default();
        }
        self.plan.pop_front().or_else(|| {
            let free_in = sight.free_in(body);
            let is_free = |way: &Direction| {
                game.field().index(way.from(body[0])).is_some_and(|index| free_in[index] <= 1)
            };
            let prospect = |way: &Direction| {
                let room = sight.way_to_tail(&after(body, [*way], pill)).map(|way| way.len());
                (
                    !sight.is_contested(way.from(body[0])),
                    room.map(|room| room + self.dice.below(6)),
                    self.dice.below(8),
                )
            };
            Direction::ALL.into_iter().filter(is_free).max_by_key(prospect)
        })
    }
}

/// A body after some steps.
fn after(
    body: &VecDeque<Cell>,
    way: impl IntoIterator<Item = Direction>,
    pill: Cell,
) -> VecDeque<Cell> {
    way.into_iter().fold(body.clone(), |mut body, direction| {
        body.push_front(direction.from(body[0]));
        body.truncate(body.len() - usize::from(body[0] != pill));
        body
    })
}

impl Sight<'_> {
    fn rivals(&self) -> impl Iterator<Item = &VecDeque<Cell>> {
        self.game
            .snakes()
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != self.snake)
            .map(|(_, rival)| &rival.body)
    }

    /// Whether a rival's head could enter a cell on the next step.
    fn is_contested(&self, cell: Cell) -> bool {
        self.rivals().any(|rival| Direction::ALL.into_iter().any(|way| way.from(rival[0]) == cell))
    }

    fn is_last_pill(&self) -> bool {
        let open = self.game.field().blocked.iter().filter(|&&blocked| !blocked).count();
        self.game.snakes()[self.snake].body.len() + 1 == open
    }

    /// On which step each cell can first be entered. A rival may grow, so it is given one more.
    fn free_in(&self, body: &VecDeque<Cell>) -> Vec<usize> {
        let field = self.game.field();
        let mut free_in: Vec<_> =
            field.blocked.iter().map(|&blocked| if blocked { usize::MAX } else { 0 }).collect();
        for (body, margin) in self.rivals().map(|rival| (rival, 2)).chain([(body, 1)]) {
            for (from_tail, index) in
                body.iter().rev().filter_map(|&cell| field.index(cell)).enumerate()
            {
                free_in[index] = from_tail + margin;
            }
        }
        free_in
    }

    fn way_to_tail(&self, body: &VecDeque<Cell>) -> Option<VecDeque<Direction>> {
        self.way(body, *body.back()?)
    }

    /// A shortest way to a cell, through cells that will have been left by then.
    fn way(&self, body: &VecDeque<Cell>, goal: Cell) -> Option<VecDeque<Direction>> {
        let field = self.game.field();
        let free_in = self.free_in(body);
        let mut came = vec![None; free_in.len()];
        let mut queue = VecDeque::from([(body[0], 0)]);
        while came[field.index(goal)?].is_none() {
            let (cell, steps) = queue.pop_front()?;
            for way in Direction::ALL {
                let next = way.from(cell);
                let is_open = |&index: &usize| {
                    came[index].is_none() && free_in[index] <= steps + 1 && next != body[0]
                };
                if let Some(index) = field
                    .index(next)
                    .filter(is_open)
                    .filter(|_| steps > 0 || !self.is_contested(next))
                {
                    came[index] = Some(way);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        let mut way = VecDeque::new();
        let mut cell = goal;
        while let Some(direction) = came[field.index(cell)?] {
            way.push_front(direction);
            cell = direction.opposite().from(cell);
        }
        Some(way)
    }
}
