//! The choices that Snake remembers between runs.

use serde::{Deserialize, Serialize};
use snake::duel::{Party, Seat};
use snake::options::{Options, Seats};
use store::{Document, Place};

use super::choices::Kind;

/// Snake's settings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The way to play that the window opens on.
    pub mode: Kind,
    /// The names in the seats of a match after the first.
    pub guests: [String; Party::MOST - 1],
    /// The field, the speed and the obstacles.
    pub options: Options,
    /// Who takes part in a match.
    pub party: Party,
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
    const VERSION: u32 = 3;

    fn upgrade(&mut self, _version: u32) {
        if let Some(answers) = self.answers {
            self.options = Options::nearest_to_places(answers);
            // An answer that does not exist stays, for `drop_impossible` to find.
            self.answers.take_if(|_| Options::of_places(answers).is_some());
        }
        // Until version 3, a second snake was an option of the classic game.
        match std::mem::take(&mut self.options.seats) {
            Seats::Alone => return,
            Seats::TwoPeople => self.party.seats[1] = Seat::Person,
            Seats::AgainstComputer => {}
        }
        self.mode = Kind::Duel;
    }

    fn drop_impossible(&mut self) {
        self.answers = None;
        self.options.seats = Seats::Alone;
        if !self.party.is_possible() {
            self.party = Party::default();
        }
    }
}
