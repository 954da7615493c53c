//! What has been chosen in the menus, which is remembered between runs.

use players::{Club, Name};
use snake::play::Mode;

use super::choices::{Choices, Kind};
use super::event::Tab;
use super::holdings::Holdings;
use super::preferences::Preferences;
use crate::shell::{Profile, Setting};

/// The choices, and the file that keeps them.
pub struct Lobby {
    pub choices: Choices,
    /// The name in the field that stands for the window's player, although they may be renamed.
    own_name: Option<Name>,
    preferences: Setting<Preferences>,
}

impl Lobby {
    /// The last choices, with the player's next garden. This waits for the disk.
    pub fn open(club: &Club, profile: &Profile<Holdings>) -> Self {
        let preferences = Setting::<Preferences>::open(club);
        // A guest who has since been deleted or renamed must not come back as a new player.
        let is_known = |name: &Name| profile.known().iter().any(|player| player.name == *name);
        let known = |typed: &String| {
            Name::new(typed).filter(is_known).map(String::from).unwrap_or_default()
        };
        let [second, third, fourth] = preferences.guests.each_ref().map(known);
        Self {
            choices: Choices {
                names: [profile.name_to_offer(), second, third, fourth],
                options: preferences.options,
                garden: profile.gardens.next(),
                party: preferences.party,
            },
            own_name: Name::new(&profile.name_to_offer()),
            preferences,
        }
    }

    /// The way to play that was chosen last.
    pub fn kind(&self) -> Kind {
        self.preferences.mode
    }

    /// Keeps the choices, and this way to play, for the next run.
    pub fn remember(&mut self, kind: Kind) {
        let Choices { names: [_, guests @ ..], options, party, .. } = self.choices.clone();
        self.preferences.change(move |kept| {
            kept.mode = kind;
            kept.guests.clone_from(&guests);
            kept.options = options;
            kept.party = party;
        });
    }

    /// What the computer plays beside a menu.
    pub fn mode_beside(&self, tab: Tab) -> Mode {
        self.choices.mode(match tab {
            Tab::Gardens => Kind::Gardens,
            Tab::Duel => Kind::Duel,
            Tab::Options | Tab::Records => Kind::Classic,
        })
    }

    /// Makes whoever is named in the first seat the window's player.
    pub fn take_the_name(&mut self, profile: &mut Profile<Holdings>) {
        if let Some(name) = Name::new(&self.choices.names[0])
            && self.own_name.as_ref() != Some(&name)
        {
            profile.switch_to(&name);
            self.own_name = Some(name);
        }
    }
}
