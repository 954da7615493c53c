//! Installing and uninstalling, and the other forms.

use messages::{Text, text};
use phrases::ToText;
use serde::{Deserialize, Serialize};
use store::{Document, Place};

use super::fields::{country_name, is_country};
use super::progress::Progress;
use super::{Apocalipsis, Field, Notice, SERIALS, Stage};

/// What is asked once the serial is right.
pub(super) const DETAILS: [Field; 3] = [Field::Name, Field::Country, Field::Email];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Owner {
    name: String,
    /// The ISO 3166 code.
    country: String,
    email: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Installation {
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

impl Apocalipsis {
    pub(super) fn submit(&mut self, values: &[String]) {
        let submitted = match (&self.stage, values) {
            (Stage::Serial, [serial]) => self.submit_serial(serial),
            (Stage::Details, [name, country, email]) => self.submit_details([name, country, email]),
            (Stage::Paste, [text]) => {
                let city = text
                    .parse::<apocalipsis::City>()
                    .map_err(|error| (Field::City, error.to_text()));
                city.map(|city| self.open_pasted(city))
            }
            _ => Ok(()),
        };
        if let Err((field, text)) = submitted {
            self.notice = Some(Notice { text, about: Some(field), is_problem: true });
        }
    }

    /// A blank entry is no attempt, so it does not close the game.
    fn submit_serial(&mut self, serial: &str) -> Result<(), (Field, Text)> {
        let serial = checked(Field::Serial, serial)?;
        let is_right = SERIALS.iter().any(|right| right.eq_ignore_ascii_case(&serial));
        self.go(if is_right { Stage::Details } else { Stage::WrongSerial });
        Ok(())
    }

    fn submit_details(
        &mut self,
        [name, country, email]: [&String; 3],
    ) -> Result<(), (Field, Text)> {
        let (name, country) = (checked(Field::Name, name)?, checked(Field::Country, country)?);
        let owner = Owner { name, country, email: checked(Field::Email, email)? };
        let welcome = text!("installed-welcome", name = owner.name.as_str());
        self.installation.change(move |installation| installation.owner = Some(owner.clone()));
        self.go(Stage::MainMenu);
        self.tell(welcome);
        self.open_given_city();
        Ok(())
    }

    pub(super) fn uninstall(&mut self) {
        self.installation.change(|installation| installation.owner = None);
        self.go(if self.progress.is_empty() { Stage::MainMenu } else { Stage::EraseProgress });
        self.tell(text!("uninstalled"));
    }

    pub(super) fn erase_progress(&mut self) {
        self.progress.change(|progress| *progress = Progress::default());
        self.go(Stage::MainMenu);
        self.tell(text!("progress-erased"));
    }
}

fn checked(field: Field, entered: &str) -> Result<String, (Field, Text)> {
    field.check(entered).map_err(|why| (field, why))
}
