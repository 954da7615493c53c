//! Who sat on which side of a game, and how it went for them.

use draughts::pdn::{self, Record};
use draughts::{Outcome, Side};
use draughts_engine::Level;
use draughts_play::{Player, Saved};
use rusqlite::types::FromSqlError;
use serde::{Deserialize, Serialize};

use crate::name::Name;

/// The sides, in the order of a table's players.
pub(crate) const SIDES: [Side; 2] = [Side::Black, Side::White];

/// A side as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colour {
    Black,
    White,
}

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        if side == Side::Black { Self::Black } else { Self::White }
    }
}

impl From<Colour> for Side {
    fn from(colour: Colour) -> Self {
        if colour == Colour::Black { Self::Black } else { Self::White }
    }
}

/// How a game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Score {
    Won,
    Drawn,
    Lost,
}

impl Score {
    /// That of a side.
    pub fn of(side: Side, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(winner, _) if winner == side => Self::Won,
            Outcome::Win(..) => Self::Lost,
            Outcome::Draw(_) => Self::Drawn,
        }
    }
}

/// Whom a game was played against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// The person of this name.
    Person(String),
    /// The computer, at the level of this number.
    Level(u8),
}

impl Opponent {
    /// Whether it is a person, or a level that there is.
    pub(crate) fn exists(&self) -> bool {
        match *self {
            Self::Person(_) => true,
            Self::Level(number) => Level::new(number).is_some(),
        }
    }
}

/// The people of a game who played here and have names, Black and then White.
pub(crate) fn names_in(record: &Record) -> [Option<Name>; 2] {
    Player::both_in(record).map(|player| match player {
        Player::Person(name) => Name::new(&name?),
        Player::Remote(_) | Player::Computer(_) => None,
    })
}

/// The one whole game of a text, with its players called as they are now.
pub(crate) fn read_game(text: &str, names: &[Option<Name>; 2]) -> Option<Saved> {
    let mut games = pdn::read(text);
    let mut saved = draughts_play::check(games.next()?).ok()?;
    for (tag, name) in ["Black", "White"].into_iter().zip(names) {
        if let Some(name) = name {
            saved.record.tags_mut().set(tag, name.as_str());
        }
    }
    (games.next().is_none() && text.trim_end().ends_with('*')).then_some(saved)
}

/// The level whose number is in a column, if one is.
pub(crate) fn level_in(row: &rusqlite::Row<'_>, column: usize) -> rusqlite::Result<Option<Level>> {
    let level = |number| Level::new(number).ok_or(FromSqlError::OutOfRange(number.into()));
    Ok(row.get::<_, Option<u8>>(column)?.map(level).transpose()?)
}
