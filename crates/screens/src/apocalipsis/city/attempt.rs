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
    /// Whether it has undo, hints and the best route, and so earns no stars.
    pub practice: bool,
    /// Whether a step has been taken back, which in the story costs the third star.
    pub has_undone: bool,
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
    /// An attempt with no steps yet. The story has no practice: there an aided one has had an undo.
    pub fn new(city: City, origin: Origin, solution: Solution, is_aided: bool) -> Self {
        let is_story = origin.place().is_some();
        Self {
            city,
            origin,
            solution,
            practice: is_aided && !is_story,
            has_undone: is_aided && is_story,
            watching: false,
            hint: None,
            game: Game::new(&city),
            before: Game::new(&city),
            keys: Vec::new(),
        }
    }

    /// Whether it is in the story, where undo and hints are always at hand.
    pub fn is_story(&self) -> bool {
        self.origin.place().is_some()
    }

    /// The steps taken.
    pub fn keys(&self) -> &[Direction] {
        &self.keys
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

    /// Goes back to how things stood after so many steps. Going back to the start begins afresh.
    pub fn rewind(&mut self, steps: usize) {
        self.has_undone = steps > 0 && self.is_story();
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
            practice: self.practice || self.has_undone,
            origin: self.origin.clone(),
        })
    }
}
