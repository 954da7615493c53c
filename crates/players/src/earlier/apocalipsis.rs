//! The files of Apocalipsis.

use serde::{Deserialize, Serialize};
use store::{Document, Place};

use crate::apocalipsis::installation::{self, Owner};
use crate::apocalipsis::progress::Progress;
use crate::apocalipsis::results;
use crate::db::{Db, Result};
use crate::name::Name;
use crate::roster;

/// The installation, which without an owner has not been made.
#[derive(Default, Serialize, Deserialize)]
pub struct Installation {
    owner: Option<Owner>,
}

impl Document for Installation {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = installation::EARLIER_FILE;
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.owner.take_if(|owner| !owner.is_possible());
    }
}

impl Installation {
    /// The owner's name.
    pub fn owner_name(&self) -> Option<Name> {
        Name::new(&self.owner.as_ref()?.name)
    }

    /// Installs the game, unless it is installed, and makes the owner a player.
    pub fn take_in(&self, db: &Db<'_>) -> Result<()> {
        if let Some((owner, name)) = self.owner.as_ref().zip(self.owner_name())
            && installation::owner(db)?.is_none()
        {
            installation::install(db, owner)?;
            roster::find_or_add(db, &name)?;
        }
        Ok(())
    }
}

/// The progress that all the players shared.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Escapes(Progress);

impl Document for Escapes {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "apocalipsis-progress.toml";
    const VERSION: u32 = 2;

    fn drop_impossible(&mut self) {
        self.0.drop_impossible();
    }
}

impl Escapes {
    /// Gives it to the installation's owner, or else to the heir.
    pub fn take_in(&self, db: &Db<'_>, heir: &Name) -> Result<()> {
        if self.0 == Progress::default() {
            return Ok(());
        }
        let owner = installation::owner(db)?.and_then(|owner| Name::new(&owner.name));
        results::change(db, owner.as_ref().unwrap_or(heir), |own| own.absorb(&self.0))
    }
}
