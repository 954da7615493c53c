//! What the file dialogs are asked for.

use std::path::PathBuf;
use std::sync::Arc;

use draughts::Position;
use draughts::pdn::Record;
use draughts_study::search::Filter;
use messages::{Text, text};
use players::damas::solved::Solved;

use super::game_list::GameList;

/// What is being written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    /// The whole game and the place on the board, to go on with.
    Game,
    /// The whole game or the analysis, as PDN.
    Export,
    /// A game of the player's history, as PDN.
    Stored(Arc<Record>),
    /// This picture of the board.
    Picture(Arc<[u8]>),
    /// This PDF of a worksheet.
    Worksheet(Arc<[u8]>),
}

impl Saving {
    /// The endings that its file may have, the usual one first.
    pub fn endings(&self) -> &'static [&'static str] {
        match self {
            Self::Game => &[".dam"],
            Self::Export | Self::Stored(_) => &[".pdn", ".dam"],
            Self::Picture(_) => &[".png"],
            Self::Worksheet(_) => &[".pdf"],
        }
    }
}

/// What a file is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To replay a game and go on with it.
    Recover,
    /// To study its games.
    Library,
    /// To solve its positions.
    Problems,
}

impl Purpose {
    /// Whether only `.dam` and `.pdn` files are taken. Other people's collections come under any
    /// name, so the study tools do not ask.
    pub fn checks_ending(self) -> bool {
        self == Self::Recover
    }

    /// What its dialog is called.
    pub fn title(self) -> Text {
        match self {
            Self::Recover => text!("open-title"),
            Self::Library => text!("library"),
            Self::Problems => text!("problems-title"),
        }
    }

    /// The button that opens a file or a game for it.
    pub fn verb(self) -> Text {
        match self {
            Self::Recover => text!("open"),
            Self::Library | Self::Problems => text!("open-plainly"),
        }
    }
}

/// The dialog that asks for a file to recover.
#[derive(Clone, Debug)]
pub struct OpenForm {
    /// What for.
    pub purpose: Purpose,
    /// Where names are looked for.
    pub folder: PathBuf,
    /// The games in that folder, the newest first.
    pub files: Vec<String>,
    /// The name last tried.
    pub name: String,
    /// Why that one would not do.
    pub error: Option<Text>,
    /// Whether the file is being read.
    pub busy: bool,
}

/// The dialog that asks for one of a file's games.
#[derive(Clone, Debug)]
pub struct PickForm {
    /// The file's games.
    pub games: Arc<GameList>,
    /// What for.
    pub purpose: Purpose,
    /// What its search holds at first.
    pub search: String,
    /// If only the games that go on from a position are listed, that position.
    pub here: Option<Position>,
    pub(in crate::damas) solved: Solved,
}

impl PickForm {
    /// The places of the games that it lists for a search and a filter.
    pub fn find(&self, typed: &str, filter: Filter) -> Vec<usize> {
        let mut found = self.games.search(typed, filter);
        if let Some(here) = &self.here {
            let going_on = self.games.going_on_from(here);
            found.retain(|place| going_on.binary_search(place).is_ok());
        }
        found
    }

    /// Whether the player has solved the problem at a place.
    pub fn is_solved(&self, place: usize) -> bool {
        self.games.listings[place].is_among(&self.solved)
    }
}
