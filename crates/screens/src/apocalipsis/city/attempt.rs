//! One attempt at a city, with its history.

use apocalipsis::{Cell, City, Direction, Game, Outcome, Refusal, Solution};

use players::apocalipsis::origin::{Origin, Unfinished};

/// A city, and the steps taken in it.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub city: City,
    pub origin: Origin,
    /// What the solver made of the city from its start.
    pub solution: Solution,
    /// Whether undo and hints are allowed, and so no stars are earned.
    pub practice: bool,
    /// Whether Tom is walking the best route by himself.
    pub watching: bool,
    /// The step that the solver last suggested.
    pub hint: Option<Direction>,
    pub game: Game,
    /// The game before the latest step.
    pub before: Game,
    keys: Vec<Direction>,
}

impl Attempt {
    /// An attempt with no steps yet.
    pub fn new(city: City, origin: Origin, solution: Solution, practice: bool) -> Self {
        Self {
            city,
            origin,
            solution,
            practice,
            watching: false,
            hint: None,
            game: Game::new(&city),
            before: Game::new(&city),
            keys: Vec::new(),
        }
    }

    /// The best route, if one is known.
    pub fn route(&self) -> Option<&[Direction]> {
        if let Solution::Escape(route) = &self.solution { Some(route) } else { None }
    }

    /// The length of the best route, if one is known.
    pub fn par(&self) -> Option<u32> {
        self.route().map(|route| route.len() as u32)
    }

    /// Whether Tom has escaped outside practice, and so earns stars.
    pub fn is_a_counted_escape(&self) -> bool {
        self.game.outcome() == Some(Outcome::Escaped) && !self.practice
    }

    /// Plays a turn, and gives the zombies' moves.
    pub fn step(&mut self, direction: Direction) -> Result<Vec<(Cell, Cell)>, Refusal> {
        let before = self.game;
        let mut moves = Vec::new();
        self.game.step_watching(direction, |from, to| moves.push((from, to)))?;
        self.before = before;
        self.keys.push(direction);
        self.hint = None;
        Ok(moves)
    }

    /// Goes back to how things stood after so many steps.
    pub fn rewind(&mut self, steps: usize) {
        let keys = std::mem::take(&mut self.keys);
        self.game = Game::new(&self.city);
        self.before = self.game;
        self.hint = None;
        self.watching = false;
        self.replay(keys.into_iter().take(steps));
    }

    /// Takes some steps, passing over any that is refused.
    pub fn replay(&mut self, keys: impl Iterator<Item = Direction>) {
        for direction in keys {
            self.step(direction).ok();
        }
    }

    /// What to keep so that it can be resumed, if it is under way.
    pub fn unfinished(&self) -> Option<Unfinished> {
        (!self.keys.is_empty() && self.game.outcome().is_none()).then(|| Unfinished {
            city: self.city.to_string(),
            keys: self.keys.iter().map(|direction| direction.key()).collect(),
            practice: self.practice,
            origin: self.origin.clone(),
        })
    }
}
