//! What Apocalipsis knows of its installation and its player.

use players::apocalipsis::installation::{self, Owner};
use players::apocalipsis::progress::Progress;
use players::apocalipsis::results;
use players::{Db, Name};

use crate::shell;

/// The copy that the screen works from.
#[derive(Default)]
pub struct Holdings {
    /// Who has installed the game, for everybody.
    pub owner: Option<Owner>,
    /// The player's stars and unfinished cities.
    pub progress: Progress,
}

impl shell::Holdings for Holdings {
    fn read(db: &Db<'_>, player: &Name) -> players::Result<Self> {
        Ok(Self { owner: installation::owner(db)?, progress: results::of(db, player)? })
    }
}
