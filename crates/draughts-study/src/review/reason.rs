//! Why a move was bad. A reason that names pieces or a crown is given only if its line shows the
//! loss, no other defence avoids it, and the better move would have.

use draughts::{Draw, Game, Move, Outcome, Position, Side};

use crate::forcing::{HORIZON, secures_crown, secures_lead};
use crate::material::{self, Trade};

/// A crowning is blamed on a move if it comes within this many plies.
const CROWNING_PLIES: usize = 5;

/// Why a move was bad. Each line follows the move, but for that of [`Self::Misses`], which
/// replaces it. A [`Trade`] is the opponent's, and what the move itself took counts as given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It left a capture unmade.
    MissedCapture,
    /// The opponent gives pieces first, and then takes more with a multiple jump.
    AllowsShot(Trade, Vec<Move>),
    /// The opponent takes more than it gives, in any other way.
    Loses(Trade, Vec<Move>),
    /// The same, where the better move only puts the loss off.
    LosesSooner(Trade, Vec<Move>),
    /// It captures, and the opponent takes back some or all of what the better move keeps.
    GivesBack(Trade, Vec<Move>),
    /// It passes up these moves, which win more pieces than it does.
    Misses(Vec<Move>),
    /// It lets the opponent crown, by these moves.
    AllowsCrown(Vec<Move>),
    /// It draws the game by a rule: at once, or after these moves.
    DrawsByRule(Draw, Vec<Move>),
    /// The ending was won, and now is drawn.
    ThrowsWin,
    /// The ending was drawn, and now is lost.
    ThrowsDraw,
    /// The game was won, and now is lost.
    TurnsWinToLoss,
    /// The better move is proved to win, and this one is not.
    MissesWin,
    /// It is proved to lose, and the better move is not.
    LosesGame,
    /// It leaves the position worse, with nothing to show for it yet.
    Weakens,
}

/// A move and a better one, each with the play that is expected after it.
pub(super) struct Comparison<'a> {
    /// Where the choice was made.
    pub position: Position,
    /// The move that was played.
    pub played: Move,
    /// The game after the move that was played.
    pub next: &'a Game,
    /// The play from there.
    pub answer: &'a [Move],
    /// The better move and the play after it. It is never empty.
    pub better: &'a [Move],
}

/// The first ply of a line at which a side crowns.
fn crowning(mut position: Position, line: &[Move], side: Side) -> Option<usize> {
    line.iter().position(|&chosen| {
        let before = position;
        position = position.after(chosen);
        before.turn() == side && before.crowns(chosen)
    })
}

/// Whether the side that begins a line gives a piece before it takes one, and takes several at once.
fn is_shot(line: &[Move]) -> bool {
    let first_capture = line.iter().position(|chosen| chosen.is_capture());
    let gives_first = first_capture.is_some_and(|ply| ply % 2 == 1);
    gives_first && line.iter().step_by(2).any(|chosen| chosen.captured().len() > 1)
}

impl Comparison<'_> {
    fn side(&self) -> Side {
        self.position.turn()
    }

    fn after_better(&self) -> Position {
        self.position.after(self.better[0])
    }

    /// Whether the move's line ends with fewer pieces than the better one's.
    pub fn costs_pieces(&self) -> bool {
        material::lead_after(self.next.position(), self.answer, self.side())
            < material::lead_after(self.position, self.better, self.side())
    }

    /// The pieces that the move loses.
    pub fn loss(&self) -> Option<Reason> {
        let losses = material::lasting_gains(self.next.position(), self.answer);
        losses.into_iter().find_map(|trade| self.proved_loss(trade))
    }

    /// The reason for a trade of the answer, if it is forced and the better move keeps more.
    fn proved_loss(&self, mut trade: Trade) -> Option<Reason> {
        let side = self.side();
        let next = self.next.position();
        let lead_left = material::lead(&next, side) - trade.gain();
        let better_keeps_more = |plies, shown: &[Move]| {
            material::lead_after(self.position, shown, side) > lead_left
                && secures_lead(&self.after_better(), side, lead_left + 1, plies)
        };
        let plies = (trade.plies.min(HORIZON)..=HORIZON)
            .find(|&plies| !secures_lead(&next, side, lead_left + 1, plies))?;
        if !better_keeps_more(plies, &material::shown(self.position, self.better, plies)) {
            return None;
        }
        let is_avoided = better_keeps_more(HORIZON, self.better);
        let line = self.answer[..trade.plies].to_vec();
        trade.given += self.played.captured().len();
        match (trade.gain() > 0, is_avoided) {
            (true, true) if !self.played.is_capture() && is_shot(&line) => {
                Some(Reason::AllowsShot(trade, line))
            }
            (true, true) => Some(Reason::Loses(trade, line)),
            (true, false) => Some(Reason::LosesSooner(trade, line)),
            (false, true) => Some(Reason::GivesBack(trade, line)),
            (false, false) => None,
        }
    }

    /// The pieces that the better move wins and this one does not.
    pub fn missed_gain(&self) -> Option<Reason> {
        let side = self.side();
        let next = self.next.position();
        let trades = material::trades(next, self.answer);
        let regained = trades.iter().map(|trade| -trade.gain()).fold(0, i32::max);
        let best_lead_as_played = material::lead(&next, side) + regained;
        let is_missed = |trade: &Trade| {
            let lead = material::lead(&self.position, side) + trade.gain();
            let is_forced = |plies| secures_lead(&self.after_better(), side, lead, plies);
            lead > best_lead_as_played
                && (trade.plies.min(HORIZON)..=HORIZON).any(is_forced)
                && !secures_lead(&next, side, lead, HORIZON)
        };
        let gains = material::lasting_gains(self.position, self.better);
        let trade = gains.into_iter().find(is_missed)?;
        Some(Reason::Misses(self.better[..trade.plies].to_vec()))
    }

    /// The crowning that the move allows. The better one must hold it off for a move longer.
    pub fn crown(&self) -> Option<Reason> {
        let opponent = self.side().opponent();
        let next = self.next.position();
        let ply = crowning(next, self.answer, opponent)?;
        let is_to_blame = ply < CROWNING_PLIES
            && crowning(self.position, self.better, opponent).is_none()
            && secures_crown(&next, opponent, CROWNING_PLIES)
            && !secures_crown(&self.after_better(), opponent, CROWNING_PLIES + 2);
        is_to_blame.then(|| Reason::AllowsCrown(self.answer[..=ply].to_vec()))
    }

    /// The draw that the referee declares after the move, or along its line.
    pub fn draw_by_rule(&self) -> Option<Reason> {
        let mut game = self.next.clone();
        let mut line = Vec::new();
        for &chosen in self.answer {
            if game.play(chosen).is_err() {
                break;
            }
            line.push(chosen);
        }
        match game.outcome()? {
            Outcome::Draw(rule) => Some(Reason::DrawsByRule(rule, line)),
            Outcome::Win(..) => None,
        }
    }
}
