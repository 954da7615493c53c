//! What the stages share.

use messages::Text;
use store::{Kept, Store};

use super::event::Effect;
use super::fields::Field;
use super::stored::installation::Installation;
use super::stored::progress::Progress;
use crate::shell;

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

/// The user's files, and the ways to speak to the user.
pub struct Context {
    /// Who has installed the game.
    pub installation: Kept<Installation>,
    /// The stars and the unfinished cities.
    pub progress: Kept<Progress>,
    /// The latest thing said.
    pub notice: Option<Notice>,
    /// What the window will be asked to do after this event.
    pub effects: Vec<Effect>,
}

impl Context {
    /// Reads what a user has stored.
    pub fn new(store: &Store) -> Self {
        Self {
            installation: store.open(),
            progress: store.open(),
            notice: None,
            effects: Vec::new(),
        }
    }

    /// Whether the game has an owner, and so can be played.
    pub fn is_installed(&self) -> bool {
        self.installation.owner.is_some()
    }

    /// Says something.
    pub fn tell(&mut self, text: Text) {
        self.notice = Some(Notice { text, about: None, is_problem: false });
    }

    /// Says why something was refused.
    pub fn complain(&mut self, text: Text) {
        self.notice = Some(Notice { text, about: None, is_problem: true });
    }

    /// Says why a field's entry was refused.
    pub fn complain_of(&mut self, field: Field, text: Text) {
        self.notice = Some(Notice { text, about: Some(field), is_problem: true });
    }

    /// Gives up the effects, with a warning for any file that has gone wrong.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let troubles = [self.installation.take_trouble(), self.progress.take_trouble()];
        self.effects.extend(shell::warnings(troubles));
        std::mem::take(&mut self.effects)
    }
}
