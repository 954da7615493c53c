//! Who has installed the game.

use messages::Text;
use serde::{Deserialize, Serialize};
use store::{Document, Place};

use crate::apocalipsis::fields::{Field, country_name, is_country};

/// What is asked once the serial is right.
pub const DETAILS: [Field; 3] = [Field::Name, Field::Country, Field::Email];

/// The details given to the installer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Owner {
    pub name: String,
    /// The ISO 3166 code.
    country: String,
    email: String,
}

/// The installation, which without an owner has not been made.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Installation {
    pub owner: Option<Owner>,
}

impl Document for Installation {
    const PLACE: Place = Place::Data;
    const NAME: &'static str = "apocalipsis-installation.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.owner.take_if(|owner| !owner.passes_the_form());
    }
}

impl Owner {
    /// The owner of a form's entries, or which one will not do and why.
    pub fn new(name: &str, country: &str, email: &str) -> Result<Self, (Field, Text)> {
        let checked = |field: Field, entered| field.check(entered).map_err(|why| (field, why));
        Ok(Self {
            name: checked(Field::Name, name)?,
            country: checked(Field::Country, country)?,
            email: checked(Field::Email, email)?,
        })
    }

    fn passes_the_form(&self) -> bool {
        Field::Name.check(&self.name).is_ok()
            && is_country(&self.country)
            && Field::Email.check(&self.email).is_ok()
    }

    /// Each datum with its heading.
    pub fn facts(&self) -> Vec<(Text, Text)> {
        let values = [
            Text::verbatim(self.name.as_str()),
            country_name(&self.country),
            Text::verbatim(self.email.as_str()),
        ];
        DETAILS.map(Field::label).into_iter().zip(values).collect()
    }
}
