//! Rebuilds the game at each step of a main line, with the past that the draw rules look at.

use draughts::pdn::Record;
use draughts::{CaptureRule, Choice, Game, Position, Step};

/// The steps and positions of a record's main line.
pub(super) struct History {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// At the start and after each step.
    pub positions: Vec<Position>,
    rule: CaptureRule,
    /// For each position, the index of the earliest one that counts towards a draw in it.
    draw_count_starts: Vec<usize>,
}

/// Adds a step to a game. A missed capture that has no answer yet is taken as not huffed.
fn play_step(game: &mut Game, step: Step) {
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
        let mut draw_count_starts = vec![0];
        for (index, &step) in steps.iter().enumerate() {
            play_step(&mut game, step);
            positions.push(game.position());
            if game.outcome().is_some() || game.repeatable_positions().len() == 1 {
                game = Game::new(game.position(), rule);
                draw_count_starts.push(index + 1);
            } else {
                draw_count_starts.push(draw_count_starts[index]);
            }
        }
        Self { steps, positions, rule, draw_count_starts }
    }

    /// The game just before a step. The index after the last step gives the final game.
    pub fn before(&self, index: usize) -> Game {
        let start = self.draw_count_starts[index];
        let mut game = Game::new(self.positions[start], self.rule);
        for &step in &self.steps[start..index] {
            play_step(&mut game, step);
        }
        game
    }

    /// The game just after a step.
    pub fn after(&self, index: usize) -> Game {
        let mut game = self.before(index);
        play_step(&mut game, self.steps[index]);
        game
    }
}
