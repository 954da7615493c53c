//! A game with its players, its clock and its offers.

use draughts::pdn::Record;
use draughts::{Game, Outcome, Position, Refusal, Side, Win};
use draughts_engine::Level;

use crate::clock::Clock;
use crate::extras::Extras;
use crate::player::Player;
use crate::saved::Saved;

/// A game between two seats.
#[derive(Clone, Debug)]
pub struct Table {
    /// The game, with its cursor at the position on the board.
    pub game: Game,
    /// Black, then White.
    pub players: [Player; 2],
    /// The time that it has taken.
    pub clock: Clock,
    /// The tags and annotations that it came with.
    pub source: Record,
    /// The id of a game begun from the usual position, which alone can enter the records.
    pub id: Option<String>,
    /// Whether a move was ever taken back.
    pub used_undo: bool,
    /// Whether a hint or the analysis board was used while the game was on.
    pub used_hint: bool,
    /// Whether the coach warns of serious mistakes.
    pub is_coached: bool,
    /// Whether the last step ends the game, whichever step the board shows.
    pub has_ended: bool,
    /// Whether the computer owes an answer to an offer of a draw.
    pub is_draw_offered: bool,
}

/// The `Event` tag of a game that belongs to no tournament.
pub const CASUAL_EVENT: &str = "Recreo";

/// How many numbered moves so many plies make. A move is one of Black's together with White's reply.
pub fn numbered_moves(first: Side, plies: usize) -> usize {
    let lacks_blacks_first = first == Side::White && plies > 0;
    (plies + usize::from(lacks_blacks_first)).div_ceil(2)
}

/// A game's id as the seed of its chances, so that it opens alike whenever it is recovered.
pub fn seed(id: &str) -> u64 {
    let mix = |seed: u64, byte: u8| {
        (seed.rotate_left(23) ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    id.bytes().fold(0, mix) >> 16
}

impl Table {
    /// A game that has not ended, with a stopped clock.
    pub fn new(game: Game, players: [Player; 2]) -> Self {
        Self {
            source: Record::new(&game),
            game,
            players,
            clock: Clock::default(),
            id: None,
            used_undo: false,
            used_hint: false,
            is_coached: false,
            has_ended: false,
            is_draw_offered: false,
        }
    }

    /// The same with the coach or without. Its silence helps too, so the game counts as helped.
    #[must_use]
    pub fn coached(self, is_coached: bool) -> Self {
        Self { is_coached, used_hint: self.used_hint || is_coached, ..self }
    }

    /// A saved game, at its first position.
    pub fn from_saved(Saved { record, extras }: Saved) -> Self {
        let mut game = record.game();
        let has_ended = game.outcome().is_some();
        while game.undo().is_some() {}
        Self {
            id: extras.id.filter(|_| game.position() == Position::START),
            game,
            players: Player::both_in(&record),
            clock: Clock::showing(extras.elapsed),
            source: record,
            used_undo: extras.used_undo,
            used_hint: extras.used_hint || extras.is_coached,
            is_coached: extras.is_coached,
            has_ended,
            is_draw_offered: false,
        }
    }

    /// Another try from after the first steps of a record. Whoever is to move keeps their name, or
    /// else gets this one. The computer takes the other side, at that game's level or else at this.
    pub fn retry(record: &Record, steps: usize, name: &str, level: Level) -> Self {
        let mut game = record.game();
        while game.cursor() > steps && game.undo().is_some() {}
        game.forget_redo();
        let side = game.position().turn();
        let earlier = Self::new(game, Player::both_in(record));
        let person = match earlier.player(side) {
            named @ Player::Person(Some(_)) => named.clone(),
            _ => Player::Person(Some(name.trim().to_owned()).filter(|name| !name.is_empty())),
        };
        let computer = Player::Computer(earlier.computer().map_or(level, |(_, level)| level));
        let players = match side {
            Side::Black => [person, computer],
            Side::White => [computer, person],
        };
        Self { players, ..earlier }
    }

    /// The whole game as a `.dam` holds it, with any moves that were undone.
    pub fn record(&self) -> Record {
        self.record_showing(None)
    }

    /// The same, as it is once it has been read and checked.
    pub fn saved(&self) -> Saved {
        let record = self.record();
        Saved { extras: Extras::read(&record).unwrap_or_default(), record }
    }

    /// The same, with the place in it that the board shows.
    pub fn record_with_place(&self) -> Record {
        self.record_showing(self.can_redo().then(|| self.game.cursor()))
    }

    fn record_showing(&self, shown: Option<usize>) -> Record {
        let mut game = self.game.clone();
        while game.redo().is_some() {}
        let mut record = self.source.continued_as(&game);
        record.tags_mut().set("Black", self.player(Side::Black).name_in_files());
        record.tags_mut().set("White", self.player(Side::White).name_in_files());
        let extras = Extras {
            computer: self.computer(),
            remote: self.remote_side(),
            elapsed: self.clock.elapsed(),
            id: self.id.clone(),
            used_undo: self.used_undo,
            used_hint: self.used_hint,
            is_coached: self.is_coached,
            shown,
        };
        extras.write(record.tags_mut());
        record
    }

    /// Who plays a side.
    pub fn player(&self, side: Side) -> &Player {
        &self.players[side as usize]
    }

    /// The computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(Side, Level)> {
        [Side::Black, Side::White].into_iter().find_map(|side| match self.player(side) {
            Player::Computer(level) => Some((side, *level)),
            Player::Person(_) | Player::Remote(_) => None,
        })
    }

    /// The side that is played from another computer, if one is.
    pub fn remote_side(&self) -> Option<Side> {
        let is_remote = |side: &Side| matches!(self.player(*side), Player::Remote(_));
        [Side::Black, Side::White].into_iter().find(is_remote)
    }

    /// The side to move on the board.
    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    /// Whether the computer has that side.
    pub fn is_computers_turn(&self) -> bool {
        matches!(self.player(self.turn()), Player::Computer(_))
    }

    /// The side that may resign or offer a draw: the person's, or of two people the one to move.
    pub fn offering_side(&self) -> Side {
        self.computer().map_or(self.turn(), |(side, _)| side.opponent())
    }

    /// Whether there are steps after the position on the board.
    pub fn can_redo(&self) -> bool {
        self.game.cursor() < self.game.steps().len()
    }

    /// The side of the person who has won, if one has.
    pub fn person_who_won(&self) -> Option<Side> {
        let Outcome::Win(side, _) = self.game.outcome()? else { return None };
        matches!(self.player(side), Player::Person(_)).then_some(side)
    }

    /// Whether the game was won by play, not by a resignation or a recorded result.
    pub fn was_won_on_the_board(&self) -> bool {
        matches!(self.game.outcome(), Some(Outcome::Win(_, Win::NoPieces | Win::Blocked)))
    }

    /// Changes the game from the position on the board. If that drops later moves, they count as
    /// taken back.
    pub fn play_on(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let drops_moves = self.can_redo();
        change(&mut self.game)?;
        self.used_undo |= drops_moves;
        self.has_ended = self.game.outcome().is_some();
        self.is_draw_offered = false;
        Ok(())
    }

    /// Puts the board after so many steps, or after the last.
    pub fn go_to(&mut self, cursor: usize) {
        while self.game.cursor() > cursor && self.game.undo().is_some() {}
        while self.game.cursor() < cursor && self.game.redo().is_some() {}
        self.is_draw_offered = false;
    }
}
