//! What is said when a game ends.

use messages::{Text, text};
use snake::{Crash, Outcome, scoring};

use super::run::Run;

/// The end of a game in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Its heading.
    pub title: Text,
    /// What each snake ran into, the score, and any record.
    pub lines: Vec<Text>,
}

fn obstacle(crash: Crash) -> Text {
    match crash {
        Crash::Wall => text!("crash-wall"),
        Crash::Obstacle => text!("crash-obstacle"),
        Crash::Itself => text!("crash-itself"),
        Crash::HeadOn => text!("crash-head-on"),
        Crash::Rival => text!("crash-rival"),
    }
}

fn colour(snake: usize) -> Text {
    text!("snake-colour", index = snake)
}

impl Verdict {
    /// The end of a run, which has taken a place from 1 among the records or none.
    pub(super) fn of(run: &Run, place: Option<usize>) -> Self {
        let snakes = run.game.snakes();
        let is_duel = snakes.len() > 1;
        let title = match run.game.outcome() {
            None => text!("snake-stopped"),
            Some(_) if is_duel => match scoring::winner(&run.game) {
                Some(winner) => text!("snake-wins", who = colour(winner)),
                None => text!("snake-tie"),
            },
            Some(Outcome::Filled) => text!("snake-filled"),
            Some(Outcome::Crashed) => text!("snake-crashed"),
        };
        let mut lines = Vec::new();
        for (index, snake) in snakes.iter().enumerate() {
            if let Some(crash) = snake.crash {
                let who = if is_duel { colour(index) } else { text!("the-snake") };
                lines.push(text!("crashed-into", who = who, what = obstacle(crash)));
            }
        }
        if !is_duel {
            lines.push(text!("snake-final", score = run.score(0), length = snakes[0].body.len()));
        }
        lines.extend(place.map(|place| text!("snake-record", place = place)));
        Self { title, lines }
    }
}
