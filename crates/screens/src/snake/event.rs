//! What goes into the screen, and what comes out.

use std::convert::Infallible;

use snake::Direction;

use super::choices::Choices;
use crate::shell::{self, General, Report};

/// Something that happened.
#[derive(Clone, Debug)]
pub enum Event {
    /// Time has passed.
    Frame,
    /// An answer on the start screen has changed.
    Choose(Choices),
    /// Start a game.
    Play,
    /// Restart what has just ended, be it a game, the autopilot or a replay.
    Again,
    /// Watch the autopilot.
    Autopilot,
    /// Watch the last game.
    WatchLast,
    /// Watch the best game of the chosen setting.
    WatchBest,
    /// Skip to the ending of a replay.
    Skip,
    /// An arrow key, or with `true` one of WASD.
    Turn(Direction, bool),
    /// Pause, or resume.
    Pause,
    /// The window has gained the focus, or lost it.
    Focus(bool),
    /// The pointer has moved, so somebody is there.
    PointerMoved,
    /// Go back to the start screen. A game given up still counts.
    Leave,
    /// A command that every window has.
    General(General),
    /// A job has ended.
    Finished(Report),
}

/// What Snake asks of its window. It is drawn afresh at every frame, so nothing slides.
pub type Effect = shell::Effect<Infallible>;
