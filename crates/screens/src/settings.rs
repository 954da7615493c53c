//! The settings that all the games share.

use messages::Language;
use serde::{Deserialize, Serialize};
use store::{Document, Place, Store, Trouble};

#[derive(Default, Serialize, Deserialize)]
struct Settings {
    /// The code of the language that the user picked, if they did.
    language: Option<String>,
}

impl Document for Settings {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "settings.toml";
    const VERSION: u32 = 1;
}

/// The language that the user picked in the program, if any, and any trouble reading it.
pub fn chosen_language(store: &Store) -> (Option<Language>, Option<Trouble>) {
    let loaded = store.load::<Settings>();
    (loaded.value.language.as_deref().and_then(Language::from_code), loaded.trouble)
}

/// Remembers the user's language, and gives any trouble doing so.
pub fn choose_language(store: &Store, language: Language) -> Option<Trouble> {
    store
        .update(|settings: &mut Settings| settings.language = Some(language.code().to_owned()))
        .trouble
}
