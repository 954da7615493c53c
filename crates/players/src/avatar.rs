//! The picture that stands for a player.

use serde::{Deserialize, Serialize};

/// An animal of Venezuela.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is the animal that it names")]
pub enum Avatar {
    #[default]
    Macaw,
    Jaguar,
    Capybara,
    Frog,
    Owl,
    Fox,
    Turtle,
    Toucan,
    Bear,
    Monkey,
    Sloth,
    Caiman,
}

impl Avatar {
    /// Every one, in the order in which new players get them.
    pub const ALL: [Self; 12] = [
        Self::Macaw,
        Self::Jaguar,
        Self::Capybara,
        Self::Frog,
        Self::Owl,
        Self::Fox,
        Self::Turtle,
        Self::Toucan,
        Self::Bear,
        Self::Monkey,
        Self::Sloth,
        Self::Caiman,
    ];

    /// The first of those that the fewest players have.
    pub fn least_used(used: &[Self]) -> Self {
        let uses = |avatar: &Self| used.iter().filter(|own| *own == avatar).count();
        Self::ALL.into_iter().min_by_key(uses).unwrap_or_default()
    }
}
