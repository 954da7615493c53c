//! The line of scores above the field.

use messages::{Text, text};

use super::{Driver, Phase, Snake};

impl Snake {
    /// Who is steering, unless people are, and the scores. On the start screen, the game's name.
    pub fn scoreboard(&self) -> Vec<Text> {
        let Some(run) = self.run().filter(|_| self.phase != Phase::Start) else {
            return vec![text!("snake-name")];
        };
        let record = self.records(&run.replay.options).first().map_or(0, |entry| entry.score);
        let (driver, best) = match run.driver {
            // A record shows as broken at once, not only when the game ends.
            Driver::People => (None, record.max(run.score(0))),
            Driver::Autopilot => (Some(text!("snake-autopilot")), record),
            Driver::Recording => (Some(text!("snake-replay")), record),
        };
        let scores = match run.game.snakes() {
            [snake] => {
                text!("snake-scores", score = run.score(0), length = snake.body.len(), best = best)
            }
            _ => text!("snake-duel-scores", first = run.score(0), second = run.score(1)),
        };
        driver.into_iter().chain([scores]).collect()
    }
}
