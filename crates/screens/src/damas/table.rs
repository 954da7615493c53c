//! A game with its players, its clock, and what the players are in the middle of.

use std::path::PathBuf;

use draughts::pdn::Record;
use draughts::{Game, Position, Refusal, Side, Square};
use draughts_engine::Level;
use draughts_study::ballots::Ballot;
use messages::{Text, text};

use super::clock::Clock;
use super::hint::Hint;
use super::job::Task;
use super::picker::Picker;
use super::{Mode, Occasion, Setup};

const LONGEST_NAME: usize = 26;

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Player {
    /// A person, whose name a file may lack.
    Person(Option<String>),
    Computer(Level),
}

/// Where the answer to a missed capture stands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reckoning {
    /// The piece that the opponent has pointed at.
    pub victim: Option<Square>,
    /// Whether the person has seen the jump they missed against the computer.
    pub acknowledged: bool,
}

/// Whether a game's moves and notes exist anywhere but on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Backing {
    /// Some are in no file of the player's.
    Unsaved,
    /// The player has saved them all.
    Saved,
    /// Nothing has been added to what the game was opened from.
    AsOpened,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub game: Game,
    /// Black, then White.
    pub players: [Player; 2],
    pub clock: Clock,
    /// The tags and annotations that the game came with.
    pub source: Record,
    /// The id of a game begun with Play, which alone can enter the records.
    pub id: Option<String>,
    /// Whether a move was ever taken back.
    pub assisted: bool,
    /// Whether a hint or the analysis board was used while the game was on.
    pub helped: bool,
    pub hint: Hint,
    /// While a recovered game is being shown move by move, the number of steps at which that ends.
    pub replay_end: Option<usize>,
    /// Whether the last step ends the game, whichever step the board shows.
    pub has_ended: bool,
    pub backing: Backing,
    /// Its file among the finished games, if it has one.
    pub archive: Option<PathBuf>,
    pub picker: Picker,
    pub reckoning: Reckoning,
    /// Whether the computer owes an answer to an offer of a draw.
    pub draw_offered: bool,
}

/// A game's id as the seed of its chances, so that it opens alike whenever it is recovered.
pub(super) fn seed(id: &str) -> u64 {
    id.bytes().fold(0, |seed: u64, byte| {
        (seed.rotate_left(23) ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }) >> 16
}

impl Table {
    /// A table with the game at its cursor, a stopped clock and nothing under way.
    pub fn seated(game: Game, players: [Player; 2], source: Record) -> Self {
        Self {
            game,
            players,
            clock: Clock::default(),
            source,
            id: None,
            assisted: false,
            helped: false,
            hint: Hint::default(),
            replay_end: None,
            has_ended: false,
            backing: Backing::Unsaved,
            archive: None,
            picker: Picker::default(),
            reckoning: Reckoning::default(),
            draw_offered: false,
        }
    }

    /// A game begun with Play. Only one from the usual position can enter the records.
    pub fn new(
        setup: &Setup,
        start: Position,
        ballot: Option<&Ballot>,
        occasion: Occasion,
    ) -> Self {
        let person = |seat: usize| {
            let typed = setup.names[seat].replace(char::is_control, " ");
            let name = Some(typed.trim()).filter(|name| !name.is_empty());
            Player::Person(Some(name.unwrap_or(&occasion.default_names[seat]).to_owned()))
        };
        let mut players = match setup.mode {
            Mode::TwoPlayers => [person(0), person(1)],
            Mode::Computer => [person(0), Player::Computer(setup.level())],
        };
        if setup.first_starts != (start.turn() == Side::Black) {
            players.reverse();
        }
        let mut game = Game::new(start, setup.rule());
        for &chosen in ballot.iter().flat_map(|ballot| &ballot.moves) {
            game.play(chosen).ok();
        }
        let mut source = Record::new(&game);
        if let Some(name) = ballot.and_then(|ballot| ballot.name) {
            source.tags_mut().set("Opening", name);
        }
        source.tags_mut().set("Event", "Recreo");
        source.tags_mut().set("Date", &occasion.date);
        let id = (start == Position::START).then_some(occasion.id);
        Self { id, ..Self::seated(game, players, source) }
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[side as usize]
    }

    /// What to call a side's player in a sentence, which a long name must not crowd out.
    pub fn name(&self, side: Side) -> Text {
        match self.player(side) {
            Player::Person(Some(name)) if name.chars().count() > LONGEST_NAME => {
                Text::verbatim(name.chars().take(LONGEST_NAME - 1).chain(['…']).collect::<String>())
            }
            _ => self.full_name(side),
        }
    }

    pub fn full_name(&self, side: Side) -> Text {
        match self.player(side) {
            Player::Person(Some(name)) => Text::verbatim(name.as_str()),
            Player::Person(None) => text!("setup-player", number = side as usize + 1),
            Player::Computer(_) => text!("computer"),
        }
    }

    /// The computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(Side, Level)> {
        [Side::Black, Side::White].into_iter().find_map(|side| match self.player(side) {
            Player::Computer(level) => Some((side, *level)),
            Player::Person(_) => None,
        })
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn is_computers_turn(&self) -> bool {
        matches!(self.player(self.turn()), Player::Computer(_))
    }

    /// The side that resigns or offers a draw: the person's, or of two the one to move.
    pub fn speaker(&self) -> Side {
        self.computer().map_or(self.turn(), |(side, _)| side.opponent())
    }

    pub fn is_replaying(&self) -> bool {
        self.replay_end.is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        !self.is_replaying() && self.game.outcome().is_none()
    }

    /// Whether the game has yet to end, and has been played here.
    pub fn is_unfinished(&self) -> bool {
        self.is_in_progress() && !self.has_ended && self.backing != Backing::AsOpened
    }

    /// Whether leaving the table would lose something.
    pub fn is_worth_saving(&self) -> bool {
        self.is_unfinished() && self.backing == Backing::Unsaved
    }

    pub fn awaits_move(&self) -> bool {
        self.is_in_progress() && self.game.missed_capture().is_none()
    }

    /// Whether the game is still to be decided, and the referee has no question standing. The clock
    /// runs only then.
    pub fn is_live(&self) -> bool {
        self.awaits_move() && !self.has_ended
    }

    pub fn can_redo(&self) -> bool {
        self.game.cursor() < self.game.steps().len()
    }

    /// Changes the game from the position on the board. If that drops later moves, they count as
    /// taken back.
    pub fn play_on(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let drops_moves = self.can_redo();
        change(&mut self.game)?;
        self.assisted |= drops_moves;
        self.has_ended = false;
        self.backing = Backing::Unsaved;
        // A game that had ended stays among the finished ones as it was.
        self.archive = None;
        Ok(())
    }

    /// The piece that a huff would remove now.
    pub fn victim(&self) -> Option<Square> {
        self.reckoning.victim.or_else(|| self.game.missed_capture()?.offenders.iter().next())
    }

    /// What the computer should be working on.
    pub fn task(&self) -> Option<Task> {
        let game = || self.game.clone();
        if self.hint.is_awaited() {
            return Some(Task::Hint(game()));
        }
        let (side, level) = self.computer().filter(|_| self.is_in_progress())?;
        if self.draw_offered {
            Some(Task::WeighDraw(game(), level, side))
        } else if !self.is_computers_turn() || self.can_redo() {
            None
        } else if self.awaits_move() {
            Some(Task::Move(game(), level, seed(self.id.as_deref().unwrap_or_default())))
        } else {
            self.reckoning.acknowledged.then(|| Task::Answer(game(), level))
        }
    }

    /// Forgets whatever was under way in the position before.
    pub fn clear_intentions(&mut self) {
        self.picker = Picker::default();
        self.reckoning = Reckoning::default();
        self.draw_offered = false;
        self.hint = Hint::default();
    }
}
