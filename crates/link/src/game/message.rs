//! What the two programs say to each other.

use serde::{Deserialize, Serialize};

use super::act::{Act, Entry};
use super::label::Label;
use super::terms::Terms;

/// One message. Places and counts are those of the host's list of entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// The guest's first on each connection.
    Hello {
        /// The guest's name.
        name: Label,
        /// How many entries it has.
        known: usize,
    },
    /// The host's answer. The entries that the guest lacks follow it.
    Welcome {
        /// What the host has chosen.
        terms: Terms,
        /// How many entries there are.
        count: usize,
    },
    /// From the host: the next entry.
    Entry {
        /// Its place, from 0.
        at: usize,
        /// The entry.
        entry: Entry,
    },
    /// From the guest: it has stored this many entries.
    Have(usize),
    /// From the guest: an act for the host to enter.
    Propose {
        /// How many entries the guest had when it was done.
        at: usize,
        /// The act.
        act: Act,
    },
    /// A ready phrase.
    Say(Phrase),
    /// The last message of a connection that is ended on purpose.
    Bye(Farewell),
}

/// All that players can say. Each program shows it in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    /// "Hello!"
    Hello,
    /// "Good luck!"
    GoodLuck,
    /// "Good move!"
    GoodMove,
    /// "Oops!"
    Oops,
    /// "One moment, please."
    OneMoment,
    /// "Thanks for the game!"
    Thanks,
}

impl Phrase {
    /// Every one, in the order that a game needs them.
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::GoodMove, Self::Oops, Self::OneMoment, Self::Thanks];
}

/// Why a program hangs up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Farewell {
    /// Its player keeps the game, to go on with it later.
    Later,
    /// Its player has left for good.
    Left,
    /// It found fault with a message.
    Refused,
}
