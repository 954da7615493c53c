//! What the stages share.

use apocalipsis::City;
use messages::{Text, text};
use players::Club;
use players::apocalipsis::results;

use super::event::Effect;
use super::fields::Field;
use super::holdings::Holdings;
use crate::shell::{Profile, Whose};
use players::apocalipsis::progress::Progress;

/// Something that the game has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The words.
    pub text: Text,
    /// The field at fault.
    pub about: Option<Field>,
    /// Whether something was refused.
    pub is_problem: bool,
}

/// What is stored, and the ways to speak to the user.
pub struct Context {
    /// The player, their progress and the installation.
    pub(super) profile: Profile<Holdings>,
    /// The latest thing said.
    pub notice: Option<Notice>,
    /// What the window will be asked to do after this event.
    pub effects: Vec<Effect>,
}

impl Context {
    /// Reads what is stored for whoever is playing.
    pub fn new(club: &Club) -> Self {
        Self { profile: Profile::load(club, Whose::TheWindows), notice: None, effects: Vec::new() }
    }

    /// Changes the player's progress, here and in the database.
    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        change(&mut self.profile.progress);
        self.profile.store(move |db, player| results::change(db, player, &change));
    }

    /// Whether the game has an owner, and so can be played.
    pub fn is_installed(&self) -> bool {
        self.profile.owner.is_some()
    }

    /// Says something.
    pub fn tell(&mut self, text: Text) {
        self.notice = Some(Notice { text, about: None, is_problem: false });
    }

    /// Puts a city's text on the clipboard, and says so.
    pub fn copy(&mut self, city: &City) {
        self.effects.push(Effect::Copy(city.to_string()));
        self.tell(text!("city-copied"));
    }

    /// Says why something was refused.
    pub fn complain(&mut self, text: Text) {
        self.notice = Some(Notice { text, about: None, is_problem: true });
    }

    /// Says why a field's entry was refused.
    pub fn complain_of(&mut self, field: Field, text: Text) {
        self.notice = Some(Notice { text, about: Some(field), is_problem: true });
    }

    /// Gives up the effects.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.extend(self.profile.take_job().map(Effect::Work));
        std::mem::take(&mut self.effects)
    }
}
