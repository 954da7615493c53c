//! The settings that all the games share.

use messages::Language;
use serde::{Deserialize, Serialize};
use store::{Document, Place};

/// The language and the sound.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The code of the language that the user picked, if they did.
    language: Option<String>,
    /// Whether the games are silent.
    pub muted: bool,
}

impl Document for Settings {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "settings.toml";
    const VERSION: u32 = 1;

    fn drop_impossible(&mut self) {
        self.language.take_if(|code| Language::from_code(code).is_none());
    }
}

impl Settings {
    /// The language that the user picked in the program, if any.
    pub fn language(&self) -> Option<Language> {
        self.language.as_deref().and_then(Language::from_code)
    }

    /// Picks a language.
    pub fn set_language(&mut self, language: Language) {
        self.language = Some(language.code().to_owned());
    }
}
