//! The answers that Damas remembers between runs.

use draughts::{CaptureRule, Side};
use draughts_engine::Level;
use draughts_play::{Player, upgraded_level};
use draughts_study::{ballots, handicap};
use players::Name;
use serde::{Deserialize, Serialize};
use store::{Document, Place};

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Two people.
    TwoPlayers,
    /// The first player and the computer.
    Computer,
    /// The first player and someone at another computer.
    OtherComputer,
}

/// The answers of the new-game dialog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// Who plays whom.
    pub mode: Mode,
    /// Whether, with another computer, the player joins an invitation rather than makes one.
    pub joins: bool,
    /// The names of the first player and the second; either may be blank.
    pub names: [String; 2],
    /// Whether the first player starts, and so takes Black.
    pub first_starts: bool,
    /// The number of the computer's level.
    pub level: u8,
    /// Whether a missed capture is allowed, and can be huffed.
    pub huff: bool,
    /// Whether the first three moves are those of a ballot.
    pub ballot: bool,
    /// That ballot's place in the deck, unless it is drawn by lot.
    pub chosen_ballot: Option<usize>,
    /// Whether a coach warns of serious mistakes.
    pub coach: bool,
    /// How many pieces a player starts without.
    pub handicap: u8,
    /// Whether that is the first player.
    pub first_gives: bool,
    /// Whether the names are those of somebody else's game, and so no answers to remember.
    #[serde(skip)]
    pub is_borrowed: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            joins: false,
            names: Default::default(),
            first_starts: true,
            level: Level::EASIEST.number(),
            huff: true,
            ballot: false,
            chosen_ballot: None,
            coach: false,
            handicap: 0,
            first_gives: false,
            is_borrowed: false,
        }
    }
}

impl Setup {
    /// The capture rule.
    pub fn rule(&self) -> CaptureRule {
        if self.huff { CaptureRule::Huff } else { CaptureRule::Compulsory }
    }

    /// The computer's level.
    pub fn level(&self) -> Level {
        Level::new(self.level).unwrap_or(Level::EASIEST)
    }

    /// Seats the players of a game, Black and then White, so that each keeps their colour when it
    /// goes on with `turn` to move. A game that names nobody changes nothing.
    pub(in crate::damas) fn seat(&mut self, players: [Player; 2], turn: Side) {
        let first = match players {
            [Player::Person(None), Player::Person(None)] => return,
            [Player::Person(black), Player::Person(white)] => {
                self.mode = Mode::TwoPlayers;
                self.names = [black, white].map(Option::unwrap_or_default);
                Side::Black
            }
            [Player::Person(name), Player::Computer(level)] => {
                self.seat_against_computer(name, level);
                Side::Black
            }
            [Player::Computer(level), Player::Person(name)] => {
                self.seat_against_computer(name, level);
                Side::White
            }
            [Player::Person(name), Player::Remote(_)] => {
                self.seat_against_remote(name);
                Side::Black
            }
            [Player::Remote(_), Player::Person(name)] => {
                self.seat_against_remote(name);
                Side::White
            }
            _ => return,
        };
        self.first_starts = first == turn;
        self.is_borrowed = true;
    }

    /// Exchanges the two people if a player is the second. Whoever started still does.
    pub(in crate::damas) fn put_first(&mut self, player: &Name) {
        let is_player = |name: &str| Name::new(name).as_ref() == Some(player);
        if is_player(&self.names[1]) && !is_player(&self.names[0]) {
            self.names.reverse();
            self.first_starts ^= self.mode == Mode::TwoPlayers;
        }
    }

    fn seat_against_remote(&mut self, name: Option<String>) {
        self.mode = Mode::OtherComputer;
        self.names[0] = name.unwrap_or_default();
    }

    fn seat_against_computer(&mut self, name: Option<String>, level: Level) {
        self.mode = Mode::Computer;
        self.names[0] = name.unwrap_or_default();
        self.level = level.number();
    }
}

/// Damas's settings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Whether the squares show their numbers.
    pub numbers: bool,
    /// Where a game was last saved.
    pub folder: Option<String>,
    /// The file of the library.
    pub library: Option<String>,
    /// What was last searched for in it.
    pub library_search: String,
    pub setup: Setup,
}

impl Document for Preferences {
    const PLACE: Place = Place::Config;
    const NAME: &'static str = "damas.toml";
    const VERSION: u32 = 2;

    fn upgrade(&mut self, version: u32) {
        self.setup.level = upgraded_level(self.setup.level, version);
    }

    fn drop_impossible(&mut self) {
        self.setup.level = self.setup.level().number();
        self.setup.handicap = self.setup.handicap.min(handicap::MOST_PIECES);
        self.setup.chosen_ballot.take_if(|place| *place >= ballots::TABLE.lines().count());
    }
}
