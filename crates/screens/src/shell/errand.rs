//! What one window can ask of another.

use players::damas::unfinished::Stage;
use players::tournament::Fixture;

/// Something for another window to show, which is opened if need be.
#[derive(Clone, Debug)]
pub enum Errand {
    /// The launcher's list of players.
    Players,
    /// The tournaments.
    Tournaments,
    /// The finished games of whoever is playing, in Damas.
    History,
    /// Their mistakes to practise, in Damas.
    Practice,
    /// The lesson at this place, in Damas.
    Lesson(usize),
    /// A tournament's game in Damas, and how far it has gone.
    Play(Box<Fixture>, Stage),
    /// The same, with one of its players at another computer.
    Invite(Box<Fixture>, Stage),
}
