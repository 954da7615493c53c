//! Who sits on each side of the board.

use draughts::Side;
use draughts::pdn::Record;
use draughts_engine::Level;

use crate::extras::Extras;

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person, whose name a file may lack.
    Person(Option<String>),
    /// A person who plays, or played, from another computer. Their name is only what they call
    /// themselves there.
    Remote(String),
    /// The computer.
    Computer(Level),
}

impl Player {
    /// Who plays Black and White in a game of a file.
    pub fn both_in(record: &Record) -> [Self; 2] {
        let Extras { computer, remote, .. } = Extras::read(record).unwrap_or_default();
        [Side::Black, Side::White].map(|side| match computer {
            Some((computers, level)) if computers == side => Self::Computer(level),
            _ if remote == Some(side) => {
                Self::Remote(record.tags().player(side).unwrap_or("?").to_owned())
            }
            _ => Self::Person(record.tags().player(side).map(str::to_owned)),
        })
    }

    /// What files call them.
    pub fn name_in_files(&self) -> &str {
        match self {
            Self::Person(Some(name)) | Self::Remote(name) => name,
            Self::Person(None) => "?",
            Self::Computer(_) => "Recreo",
        }
    }
}
