//! The list of a player's finished games, and its rows in words.

use std::sync::Arc;

use draughts::Side;
use draughts_engine::Level;
use messages::{Text, inline, text};
use players::damas::Score;
use players::damas::history::{Against, History, Listing, Search};
use players::{Key, Name};

use crate::damas::words;

/// The list as it was last left.
#[derive(Clone, Debug)]
pub struct HistoryList {
    /// Whose it is.
    pub player: Name,
    /// All their games.
    pub history: Arc<History>,
    /// What is being looked for.
    pub search: Search,
}

/// What can be done with a game of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Replay it on the board.
    Open,
    /// Go to its review.
    Review,
    /// Write it to a file.
    Export,
    /// Ask whether to delete it.
    Delete,
}

/// A deed that has been asked for.
#[derive(Clone, Debug)]
pub struct HistoryAction {
    /// What to do.
    pub deed: Deed,
    /// With which game.
    pub game: Key,
    /// The search to come back to.
    pub search: Search,
}

/// The choices of result, with their names.
pub fn score_choices() -> [(Option<Score>, Text); 4] {
    [
        (None, text!("filter-all")),
        (Some(Score::Won), text!("history-won")),
        (Some(Score::Drawn), text!("result-draw")),
        (Some(Score::Lost), text!("history-lost")),
    ]
}

/// The choices of opponent, with their names.
pub fn opponent_choices() -> Vec<(Against, Text)> {
    let mut choices = vec![
        (Against::Anybody, text!("history-anybody")),
        (Against::People, text!("history-people")),
        (Against::Computer, text!("computer")),
    ];
    choices.extend(Level::all().map(|level| (Against::Level(level), words::numbered_level(level))));
    choices
}

/// Whom a game was against, or both its players if it was not the player's own.
pub fn title(game: &Listing) -> Text {
    let name = |side: Side| match game.computer {
        Some((own, level)) if own == side => {
            text!("computer-at-level", level = words::level(level.number()))
        }
        _ => Text::verbatim(&*inline(&game.names[side as usize])),
    };
    match game.side {
        Some(side) => name(side.opponent()),
        None => text!("pairing", black = name(Side::Black), white = name(Side::White)),
    }
}

/// How it ended.
pub fn result(game: &Listing) -> Text {
    match (game.score(), game.winner) {
        (Some(Score::Won), _) => text!("history-win"),
        (Some(Score::Lost), _) => text!("history-loss"),
        (_, Some(Side::Black)) => text!("result-black"),
        (_, Some(Side::White)) => text!("result-white"),
        (_, None) => text!("result-draw"),
    }
}

/// Its date, length, time and occasion, and whether it has notes.
pub fn details(game: &Listing) -> Vec<Text> {
    let length = text!("unfinished-progress", moves = game.moves, time = words::time(game.time));
    let details = [
        game.date.map(|date| Text::verbatim(date.written('-'))),
        Some(length),
        game.has_notes.then(|| text!("history-reviewed")),
        (!game.occasion.is_empty()).then(|| Text::verbatim(&*inline(&game.occasion))),
    ];
    details.into_iter().flatten().collect()
}
