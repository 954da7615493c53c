//! The messages of a status bar.

use messages::Text;

/// What a screen has said since a person last acted.
#[derive(Default)]
pub(crate) struct Notices(Vec<Text>);

impl Notices {
    /// Says something in place of all the rest.
    pub fn tell(&mut self, notice: Text) {
        self.0 = vec![notice];
    }

    /// Says something after the rest.
    pub fn add(&mut self, notice: Text) {
        self.0.push(notice);
    }

    /// Takes back something that is no longer true.
    pub fn withdraw(&mut self, notice: &Text) {
        self.0.retain(|own| own != notice);
    }

    /// Forgets them all.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// All of them, the oldest first.
    pub fn all(&self) -> &[Text] {
        &self.0
    }
}
