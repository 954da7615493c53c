//! The questions of a new tournament.

use draughts::CaptureRule;
use messages::{Text, text};
use players::Name;
use players::roster::Player;
use players::tournament::{ENTRANTS, Tournament};

/// The answers.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it is to be called.
    pub name: String,
    /// The capture rule of its games.
    pub rule: CaptureRule,
    /// The known players who have been ticked.
    pub chosen: Vec<Name>,
    /// The names of any others, between commas.
    pub newcomers: String,
}

/// The form, with the answers last tried and why they would not do.
#[derive(Clone, Debug)]
pub struct Form {
    /// The players to choose among.
    pub known: Vec<Player>,
    /// The answers.
    pub entry: Entry,
    /// What was wrong with them.
    pub error: Option<Text>,
}

impl Form {
    /// An empty one, on which everybody is ticked if there is room for them all.
    pub(super) fn new(known: &[Player], rule: CaptureRule) -> Self {
        let chosen = if known.len() <= *ENTRANTS.end() { known } else { &[] };
        let chosen = chosen.iter().map(|player| player.name.clone()).collect();
        let entry = Entry { name: String::new(), rule, chosen, newcomers: String::new() };
        Self { known: known.to_vec(), entry, error: None }
    }
}

impl Entry {
    /// The tournament, or why there can be none. A name that is given twice enters once.
    pub(super) fn tournament(&self, known: &[Player]) -> Result<Tournament, Text> {
        let name = Name::new(&self.name).ok_or_else(|| text!("tournament-name-blank"))?;
        let typed = self.newcomers.split([',', ';', '\n']).filter_map(Name::new);
        let mut everybody = known.to_vec();
        let mut entrants: Vec<Player> = Vec::new();
        for name in self.chosen.iter().cloned().chain(typed) {
            let player = everybody.iter().find(|player| player.name == name).cloned();
            let player = player.unwrap_or_else(|| {
                let newcomer = Player::newcomer(name, &everybody);
                everybody.push(newcomer.clone());
                newcomer
            });
            if !entrants.contains(&player) {
                entrants.push(player);
            }
        }
        let count = entrants.len();
        Tournament::new(name.into(), self.rule, entrants).ok_or_else(|| {
            text!(
                "tournament-size",
                fewest = *ENTRANTS.start(),
                most = *ENTRANTS.end(),
                count = count
            )
        })
    }
}
