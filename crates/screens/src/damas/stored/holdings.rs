//! What Damas knows of its player.

use draughts_study::practice::Drill;
use players::damas::results::{self, Recent};
use players::damas::solved::{self, Solved};
use players::damas::unfinished::{self, Unfinished};
use players::damas::wins::{self, BestTimes};
use players::damas::{mistakes, rating};
use players::{Db, Name, roster};

use crate::shell;

/// The copy that the screen works from.
#[derive(Default)]
pub struct Holdings {
    /// The exercises that they have solved.
    pub solved: Solved,
    /// Their mistakes to practise.
    pub drills: Vec<Drill>,
    /// Their rating, if they have one.
    pub rating: Option<u32>,
    /// Their games that wait to be resumed, the latest first.
    pub waiting: Vec<Unfinished>,
    /// Their latest games against the computer.
    pub recent: Recent,
    /// Everybody's fastest wins.
    pub best_times: BestTimes,
    /// Each name that a player has given up, with their present one.
    pub former_names: Vec<(Name, Name)>,
}

impl shell::Holdings for Holdings {
    fn read(db: &Db<'_>, player: &Name) -> players::Result<Self> {
        Ok(Self {
            solved: solved::of(db, player)?,
            drills: mistakes::of(db, player)?,
            rating: rating::of(db, player)?.graph.last().copied(),
            waiting: unfinished::waiting(db, player)?,
            recent: results::recent(db, player)?,
            best_times: wins::best_times(db)?,
            former_names: roster::former_names(db)?,
        })
    }
}
