//! A main line as the games that its moves were played in, so that a search can mind the draws.

use draughts::pdn::Record;
use draughts::{CaptureRule, Choice, Game, Position, Step};

/// A record's steps, and for each where the past that matters to it begins.
pub(super) struct History {
    pub steps: Vec<Step>,
    /// At the start and after each step.
    pub positions: Vec<Position>,
    rule: CaptureRule,
    /// For each position, the earliest one that counts towards a draw in it.
    since: Vec<usize>,
}

/// Adds a step to a game. A missed capture that has no answer yet is let pass.
fn follow(game: &mut Game, step: Step) {
    let Some(played) = step.played() else { return };
    if game.play(played).is_ok() && game.missed_capture().is_some() {
        let answer = match step {
            Step::Huffed(_, victim) => Choice::Huff(victim),
            _ => Choice::Pass,
        };
        game.choose(answer).ok();
    }
}

impl History {
    /// Play that went on past a draw by the rules is taken for a new game from there.
    pub fn of(record: &Record) -> Self {
        let steps: Vec<_> = record.line().steps.iter().map(|(step, _)| *step).collect();
        let rule = record.game().rule();
        let mut game = Game::new(record.start(), rule);
        let mut positions = vec![record.start()];
        let mut since = vec![0];
        for (index, &step) in steps.iter().enumerate() {
            follow(&mut game, step);
            positions.push(game.position());
            if game.outcome().is_some() || game.repeatable_positions().len() == 1 {
                game = Game::new(game.position(), rule);
                since.push(index + 1);
            } else {
                since.push(since[index]);
            }
        }
        Self { steps, positions, rule, since }
    }

    /// The game in which a step was made, or with the number of steps, the one that follows them.
    pub fn before(&self, index: usize) -> Game {
        let since = self.since[index];
        let mut game = Game::new(self.positions[since], self.rule);
        for &step in &self.steps[since..index] {
            follow(&mut game, step);
        }
        game
    }

    /// That game once the step is made.
    pub fn after(&self, index: usize) -> Game {
        let mut game = self.before(index);
        follow(&mut game, self.steps[index]);
        game
    }
}
