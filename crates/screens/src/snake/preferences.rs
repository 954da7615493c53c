//! The options that Snake remembers between runs.

use serde::{Deserialize, Serialize};
use snake::options::Options;
use store::{Document, Place};

/// Snake's settings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Those of the last game begun.
    pub options: Options,
    /// In version 1, the place of each option in its list.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<[usize; 4]>,
    /// In version 1, the name for the records, which has become a player.
    #[serde(skip_serializing)]
    name: String,
}

impl Document for Preferences {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "snake.toml";
    const VERSION: u32 = 2;

    fn upgrade(&mut self, _version: u32) {
        let Some(answers) = self.answers else { return };
        self.options = Options::nearest_to_places(answers);
        // An answer that does not exist stays, for `drop_impossible` to find.
        self.answers.take_if(|_| Options::of_places(answers).is_some());
    }

    fn drop_impossible(&mut self) {
        self.answers = None;
    }
}
