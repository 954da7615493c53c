//! The line under the field.

use messages::{Text, text};
use snake::play::Play;

use super::phase::Phase;
use super::run::{Driver, Run};
use super::{verdict, words};

/// What there is to say of a run in a phase, if anything.
pub fn of(phase: &Phase, run: &Run) -> Option<Text> {
    match (phase, &run.play) {
        (Phase::Ready, Play::Classic(_)) => Some(text!("snake-ready")),
        (Phase::Ready, Play::Garden(walk)) => Some(words::tip(walk.garden().number)),
        (Phase::Ready, Play::Duel(_)) => Some(text!("duel-ready")),
        (Phase::Countdown(left), _) => Some(Text::verbatim(left.to_string())),
        (Phase::Break, _) => verdict::of_round(run),
        (Phase::Menu(_) | Phase::Paused | Phase::Over(_), _) => None,
        _ if run.driver == Driver::Autopilot => Some(text!("snake-autopilot")),
        _ if run.driver == Driver::Recording => Some(text!("snake-replay")),
        (_, Play::Garden(walk)) => (walk.pills_left() == 0).then(|| text!("garden-open")),
        (_, Play::Duel(duel)) => {
            (duel.round().is_closing() || duel.round().hedge() > 0).then(|| text!("duel-hedge"))
        }
        (_, Play::Classic(_)) => None,
    }
}
