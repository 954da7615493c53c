//! Who steers each snake, with which keys, and under what name.

use messages::Text;
use players::Name;
use snake::Direction;
use snake::duel::{Party, Seat};

/// Four keys that steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for its keys on a QWERTY keyboard")]
pub enum Keys {
    Arrows,
    Wasd,
    Ijkl,
    Tfgh,
}

impl Keys {
    /// Every set.
    pub const ALL: [Self; 4] = [Self::Arrows, Self::Wasd, Self::Ijkl, Self::Tfgh];

    /// The key that turns a way, as a command's row has it.
    pub fn key(self, way: Direction) -> &'static [&'static str] {
        const CLOCKWISE: [[&[&str]; 4]; 4] = [
            [&["Up"], &["Right"], &["Down"], &["Left"]],
            [&["w"], &["d"], &["s"], &["a"]],
            [&["i"], &["l"], &["k"], &["j"]],
            [&["t"], &["h"], &["g"], &["f"]],
        ];
        CLOCKWISE[self as usize][way as usize]
    }

    /// The set of the person in a seat. They are dealt so that each sits on their snake's side.
    pub fn of_seat(party: Party, seat: usize) -> Option<Self> {
        let people = party.people();
        let sets: &[Self] = match people.len() {
            1 => &[Self::Arrows],
            2 => &[Self::Wasd, Self::Arrows],
            _ => &[Self::Wasd, Self::Ijkl, Self::Arrows, Self::Tfgh],
        };
        Some(sets[people.iter().position(|&own| own == seat)?])
    }

    /// The seat that it steers. A person alone may use any set.
    pub(super) fn seat_in(self, party: Party) -> Option<usize> {
        let people = party.people();
        people
            .iter()
            .copied()
            .find(|&seat| people.len() == 1 || Self::of_seat(party, seat) == Some(self))
    }
}

/// What is shown at a snake's start, until its round begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// Its corner, clockwise from the top left.
    pub corner: usize,
    /// Its name.
    pub name: Text,
    /// Who steers it.
    pub seat: Seat,
    /// With which keys, if a person does so now.
    pub keys: Option<Keys>,
}

/// The player in each seat of a party. A computer has none, and a blank or repeated name is a guest.
pub fn players(party: Party, player: &Name, typed: &[String]) -> Vec<Option<Name>> {
    let mut names: Vec<Option<Name>> = Vec::new();
    for (place, (&seat, typed)) in party.taken().iter().zip(typed).enumerate() {
        let name = if place == 0 { Some(player.clone()) } else { Name::new(typed) };
        names.push(name.clone().filter(|_| seat == Seat::Person && !names.contains(&name)));
    }
    names
}
