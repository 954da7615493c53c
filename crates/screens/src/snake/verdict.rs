//! What is said when a game ends.

use messages::{Text, text};
use snake::{Crash, Outcome};

use super::Run;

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

impl Verdict {
    pub(super) fn of(run: &Run, place: Option<usize>) -> Self {
        let (snakes, colour) =
            (run.game.snakes(), |index: usize| text!("snake-colour", index = index));
        let crashes = snakes.iter().enumerate().filter_map(|(index, snake)| {
            let who = if snakes.len() > 1 { colour(index) } else { text!("the-snake") };
            Some(text!("crashed-into", who = who, what = obstacle(snake.crash?)))
        });
        let mut lines: Vec<_> = crashes.collect();
        let title = match (snakes, run.game.outcome()) {
            (_, None) => text!("snake-stopped"),
            // The survivor wins; in a full field, the one that ate more.
            ([first, second], Some(outcome)) => {
                let merit = |snake: &snake::Snake| {
                    if outcome == Outcome::Filled {
                        snake.eaten
                    } else {
                        snake.crash.is_none().into()
                    }
                };
                match merit(first).cmp(&merit(second)) {
                    std::cmp::Ordering::Equal => text!("snake-tie"),
                    order => text!("snake-wins", who = colour(order.is_lt().into())),
                }
            }
            (_, Some(Outcome::Filled)) => text!("snake-filled"),
            (_, Some(Outcome::Crashed)) => text!("snake-crashed"),
        };
        lines
            .extend((snakes.len() == 1).then(|| {
                text!("snake-final", score = run.score(0), length = snakes[0].body.len())
            }));
        lines.extend(place.map(|place| text!("snake-record", place = place)));
        Self { title, lines }
    }
}
