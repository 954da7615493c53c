//! What goes into the screen, and what comes out.

use std::convert::Infallible;

use snake::{Cell, Direction};

use super::choices::Choices;
use super::seats::Keys;
use crate::shell::{self, General, Report};

/// A menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The gardens, with their stars.
    Gardens,
    /// Who takes part in a match.
    Duel,
    /// The field, the speed, the obstacles and the name.
    Options,
    /// The best scores and the latest matches.
    Records,
}

/// Something that happened.
#[derive(Clone, Debug)]
pub enum Event {
    /// Time has passed.
    Frame,
    /// Show a menu. A game given up still counts.
    Open(Tab),
    /// An answer in a menu has changed.
    Choose(Box<Choices>),
    /// Set out the classic game.
    Classic,
    /// Set out what the menu on show has chosen.
    Play,
    /// Set out the last way to play, leaving a menu or an ending.
    Leave,
    /// Restart what has just ended, be it a game, the autopilot or a replay.
    Again,
    /// Set out the next garden.
    Onward,
    /// Watch the autopilot.
    Autopilot,
    /// Watch what has just ended.
    WatchAgain,
    /// Watch the last classic game.
    WatchLast,
    /// Watch the best game with the chosen options or, from the gardens, in the chosen one.
    WatchBest,
    /// Watch the match at this place among the latest.
    WatchDuel(usize),
    /// Close the window from a card, which a click left over from play does not do.
    Quit,
    /// Skip to the ending of a replay.
    Skip,
    /// A key of some set.
    Turn(Direction, Keys),
    /// A swipe across the field.
    Swipe(Direction),
    /// A click on the field, or round it.
    Aim(Cell),
    /// Pause, or resume.
    Pause,
    /// The window has gained the focus, or lost it.
    Focus(bool),
    /// The pointer has moved, so somebody is there.
    PointerMoved,
    /// A command that every window has.
    General(General),
    /// A job has ended.
    Finished(Report),
}

/// What Snake asks of its window. It is drawn afresh at every frame, so nothing slides.
pub type Effect = shell::Effect<Infallible>;
