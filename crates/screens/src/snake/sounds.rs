//! What is heard as a run goes on.

use snake::Snake;
use snake::play::Play;

use super::run::Run;
use crate::shell::Sound;

/// The sounds of what has happened after a step.
pub fn since(step: u64, run: &Run) -> Vec<Sound> {
    let has_eaten = run.meals.iter().any(|meal| meal.step > step);
    let is_gate_open = matches!(&run.play, Play::Garden(walk) if walk.pills_left() == 0);
    let is_a_person_left =
        |(index, snake): (usize, &Snake)| snake.crash.is_none() && run.is_person(index);
    let has_won = run.play.is_over() && run.play.snakes().iter().enumerate().any(is_a_person_left);
    let sounds = [
        (has_eaten, Sound::Pill),
        (has_eaten && is_gate_open, Sound::Crown),
        (run.crashes.iter().any(|&(_, crashed)| crashed > step), Sound::Crash),
        (has_won, Sound::Win),
    ];
    sounds.into_iter().filter_map(|(is_heard, sound)| is_heard.then_some(sound)).collect()
}
