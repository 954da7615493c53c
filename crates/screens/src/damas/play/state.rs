//! A game on the board: its table, where it is kept, and what its players are in the middle of.

use draughts::pdn::Record;
use draughts::{Choice, Game, Move, Refusal, Square};
use draughts_play::{Saved, Table};
use draughts_study::review::Mistake;
use messages::text;
use players::Key;
use players::damas::finished;
use players::damas::unfinished::Unfinished;

use super::coach::Coach;
use crate::damas::board::hint::Hint;
use crate::damas::board::picker::Picker;
use crate::damas::context::Context;
use crate::shell::JobSlot;

/// Where the answer to a missed capture stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct PendingHuff {
    /// The piece that the opponent has pointed at.
    pub victim: Option<Square>,
    /// Whether the person has seen the jump they missed against the computer.
    pub is_acknowledged: bool,
}

/// Whether a game's moves and notes exist anywhere but on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Backing {
    /// Some are in no file of the player's.
    Unsaved,
    /// The player has saved them all.
    Saved,
    /// Nothing has been added to what the game was opened from.
    AsOpened,
}

/// What the computer has found.
pub enum Finding {
    Move(Option<Move>),
    /// Its answer to a missed capture.
    Choice(Option<Choice>),
    Draw {
        is_accepted: bool,
    },
    Hint(Option<Move>),
    /// What the coach makes of the last move.
    Mistake(Option<Mistake>),
}

/// A game being played, or replayed from a file.
pub struct Play {
    /// The game, its players and its clock.
    pub table: Table,
    /// The piece in hand.
    pub picker: Picker,
    /// The help asked for in this position.
    pub hint: Hint,
    /// The answer to a missed capture, so far.
    pub huff: PendingHuff,
    /// What the coach is doing about the last move.
    pub(super) coach: Coach,
    /// While a recovered game is being shown move by move, the number of steps at which that ends.
    pub replay_end: Option<usize>,
    /// Whether it is another try from a mistake, which leads back to the review.
    pub is_retry: bool,
    /// The computer's search, for its turn or for a hint.
    pub(super) search: JobSlot<Finding>,
    backing: Backing,
    /// What it is stored under among the finished games, if it is there.
    pub archive: Option<Key>,
}

impl Play {
    /// A game that has just begun.
    pub fn new(table: Table) -> Self {
        Self {
            table,
            picker: Picker::default(),
            hint: Hint::default(),
            huff: PendingHuff::default(),
            coach: Coach::default(),
            replay_end: None,
            is_retry: false,
            search: JobSlot::default(),
            backing: Backing::Unsaved,
            archive: None,
        }
    }

    /// A game that an earlier run left.
    pub fn resumed(game: Unfinished) -> Self {
        let backing = if game.is_saved { Backing::Saved } else { Backing::Unsaved };
        Self { backing, ..Self::new(game.table) }
    }

    /// A game of a file, ready to be replayed to its place.
    pub fn opened(saved: Saved, archive: Option<Key>) -> Self {
        let shown = saved.extras.shown;
        let table = Table::from_saved(saved);
        let replay_end = Some(shown.unwrap_or(table.game.steps().len()));
        Self { replay_end, archive, backing: Backing::AsOpened, ..Self::new(table) }
    }

    /// Another try from before a mistake.
    pub fn retry(table: Table) -> Self {
        Self { is_retry: true, backing: Backing::AsOpened, ..Self::new(table) }
    }

    /// Puts the board at the last step, with no replay.
    pub fn skip_replay(&mut self) {
        self.table.go_to(usize::MAX);
        self.replay_end = None;
    }

    /// Whether a recovered game is being shown move by move.
    pub fn is_replaying(&self) -> bool {
        self.replay_end.is_some()
    }

    /// Whether play can go on from the position on the board.
    pub fn is_in_progress(&self) -> bool {
        !self.is_replaying() && self.table.game.outcome().is_none()
    }

    /// Whether it can, and no later step has ended the game.
    pub fn is_undecided(&self) -> bool {
        self.is_in_progress() && !self.table.has_ended
    }

    /// Whether the next step is a move, not the answer to a missed capture or to the coach.
    pub fn awaits_move(&self) -> bool {
        self.is_in_progress()
            && self.table.game.missed_capture().is_none()
            && self.coach.warning().is_none()
    }

    /// Whether it is undecided and awaits a move. The clock runs only then.
    pub fn is_live(&self) -> bool {
        self.is_undecided() && self.awaits_move()
    }

    /// Whether it is among the finished games.
    pub fn is_archived(&self) -> bool {
        self.archive.is_some()
    }

    /// Whether leaving it would lose something.
    pub fn is_worth_saving(&self) -> bool {
        self.is_undecided() && self.backing == Backing::Unsaved
    }

    /// Whether it is undecided and has been played here.
    pub fn is_unfinished(&self) -> bool {
        self.is_undecided() && self.backing != Backing::AsOpened
    }

    /// Whether a file of the player's has all of it.
    pub fn is_saved(&self) -> bool {
        self.backing == Backing::Saved
    }

    /// The piece that a huff would remove now.
    pub fn victim(&self) -> Option<Square> {
        self.huff.victim.or_else(|| self.table.game.missed_capture()?.offenders.iter().next())
    }

    /// Notes that a file of the player's has all of it.
    pub fn mark_as_saved(&mut self) {
        self.backing = Backing::Saved;
    }

    /// Notes that the analysis board has been opened, which is help if the game is still on.
    pub fn note_analysis(&mut self) {
        self.table.used_hint |= !self.table.has_ended;
    }

    /// Changes the game from the position on the board.
    pub fn play_on(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.table.play_on(change)?;
        self.backing = Backing::Unsaved;
        // A game that had ended stays among the finished ones as it was.
        self.archive = None;
        self.forget_position();
        Ok(())
    }

    /// Forgets whatever was under way in the position before.
    pub fn forget_position(&mut self) {
        self.picker = Picker::default();
        self.huff = PendingHuff::default();
        self.hint = Hint::default();
        self.coach = Coach::default();
        self.search.cancel();
    }

    /// Takes the comments, variations and marks that the analysis board has given it.
    pub fn take_notes(&mut self, annotated: &Record, context: &mut Context) {
        // Compared as the table would write them, since the analysis settles a pending huff.
        let before = self.table.record();
        self.table.source = annotated.clone();
        let after = self.table.record();
        if after.line() == before.line() {
            return;
        }
        self.backing = Backing::Unsaved;
        if let Some(key) = self.archive.clone() {
            let pdn = after.to_string();
            context.profile.store(move |db, _| finished::annotate(db, &key, &pdn));
        }
    }

    /// Tells someone who is leaving a finished game that it is not lost.
    pub fn say_where_it_is_kept(&self, context: &mut Context) {
        if self.is_archived() {
            context.notices.tell(text!("finished-kept"));
        }
    }
}
