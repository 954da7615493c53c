//! What goes into the screen, and what comes out.

use messages::Text;
use snake::Direction;

use super::Options;
use crate::Sound;

/// Something that happened.
#[derive(Clone, Debug)]
pub enum Event {
    /// Time has passed.
    Frame,
    /// An answer on the start screen has changed.
    Choose(Options),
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
    Stir,
    /// Go back to the start screen. A game given up still counts.
    Leave,
}

/// Something for the window to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    /// Play this.
    Sound(Sound),
    /// Tell the user of trouble that does not stop the game.
    Warn(Text),
}
