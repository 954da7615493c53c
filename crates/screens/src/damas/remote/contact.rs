//! What is stored with an unfinished game, so that its two computers can find each other again.

use std::net::SocketAddr;

use link::game::{Label, Ledger};
use link::net::{self, Address, Inbox, Place};
use link::wire::{Admission, Code, Key, Secret};
use players::damas::unfinished::Unfinished;
use serde::{Deserialize, Serialize};

/// How this computer reaches the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    /// It listens here.
    Host(SocketAddr),
    /// It calls here, as it first did with this code.
    Guest(Address, Code),
}

/// The way to the other computer, and the secret that the two share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contact {
    /// The way.
    pub way: Way,
    /// The secret.
    pub secret: Secret,
}

impl Contact {
    /// Begins to listen for the other computer, or to call it.
    pub fn seek(&self) -> Inbox {
        let secret = self.secret.clone();
        match &self.way {
            Way::Host(address) => {
                net::host(Place::At(*address), Admission::new(None, vec![secret]), Label::default())
                    .0
            }
            Way::Guest(address, _) => net::call(address.clone(), Key::Secret(secret)),
        }
    }
}

/// A link as it is stored.
#[derive(Serialize, Deserialize)]
pub struct StoredLink {
    /// How to find the other computer.
    pub contact: Contact,
    /// What the two have played.
    pub ledger: Ledger,
}

impl StoredLink {
    /// The link of a text, unless it is damaged.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Each of some games that has a link, with it.
    pub fn all_in(games: &[Unfinished]) -> impl Iterator<Item = (&Unfinished, Self)> {
        games.iter().filter_map(|game| Some((game, Self::read(game.link.as_deref()?)?)))
    }

    /// Its text.
    pub fn write(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }
}
