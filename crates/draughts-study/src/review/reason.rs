//! A mistake, why it is one, and of what kind.

use draughts::{Draw, Move, Position, Side, Square, Squares};

use crate::material::{self, Trade};

/// A line of up to this many plies can be followed by a beginner.
const SHORT_PLIES: usize = 9;

/// A bad move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place among the steps of the main line.
    pub step: usize,
    /// Where it was made.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// Whether it is `??` rather than `?`.
    pub is_blunder: bool,
    /// What follows it against the best defence, as far as the reason needs.
    pub answer: Vec<Move>,
    /// What should have been played, and what follows that. It is never empty.
    pub better: Vec<Move>,
    /// Why.
    pub reason: Reason,
}

/// Why a move was bad. A [`Trade`] is the opponent's along the answer, and what the move itself
/// took counts as given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It left a capture unmade.
    MissedCapture,
    /// The opponent takes more than it gives.
    Loses(Trade),
    /// The same, where the better move only puts the loss off.
    LosesSooner(Trade),
    /// It captures, and the opponent takes back some or all of what the better move keeps.
    GivesBack(Trade),
    /// The better line wins this many pieces, which is more than the move does.
    Misses(u32),
    /// The answer crowns a man.
    AllowsCrown,
    /// It draws the game by a rule: at once, or at the end of the answer.
    DrawsByRule(Draw),
    /// By the tables the ending is still won, but a rule will now draw the game first.
    WinsTooLate,
    /// By the tables the ending was won, and now is drawn.
    ThrowsWin,
    /// By the tables it was drawn, and now is lost.
    ThrowsDraw,
    /// By the tables it was won, and now is lost.
    TurnsWinToLoss,
    /// The better move is proved to win, and this one is not.
    MissesWin,
    /// It is proved to lose, and the better move is not.
    LosesGame,
    /// It leaves the position worse, with nothing forced yet.
    Weakens(Weakness),
}

/// What can be pointed at in a position that is worse. The better line has none of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// The opponent's man on this square crowns in the answer.
    Runaway(Square),
    /// The move leaves this square of the back row.
    BackRow(Square),
    /// At the end of the answer, these pieces cannot move without being taken.
    Stuck(Squares),
    /// Nothing, but the engine finds the game lost.
    Grave,
    /// Nothing.
    LongTerm,
}

/// The kinds of mistake that `damas explain` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The reply is a capture, and the player ends poorer.
    Hanging,
    /// The opponent gives pieces and takes more, with a multiple jump.
    Shot,
    /// The player loses a piece in some other way.
    Trapped,
    /// The opponent crowns.
    Crown,
    /// The player could have won a piece, or the game.
    Missed,
    /// The tables' result changes.
    Ending,
    /// A capture was due, and was not made.
    Huff,
    /// A rule draws the game.
    Draw,
    /// The game is proved lost, further off than any piece.
    Lost,
    /// None of these.
    Position,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 10] = [
        Self::Hanging,
        Self::Shot,
        Self::Trapped,
        Self::Crown,
        Self::Missed,
        Self::Ending,
        Self::Huff,
        Self::Draw,
        Self::Lost,
        Self::Position,
    ];

    /// Its name in output and in what is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hanging => "hanging",
            Self::Shot => "shot",
            Self::Trapped => "trapped",
            Self::Crown => "crown",
            Self::Missed => "missed",
            Self::Ending => "ending",
            Self::Huff => "huff",
            Self::Draw => "draw",
            Self::Lost => "lost",
            Self::Position => "position",
        }
    }

    /// The kind of a name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl Mistake {
    /// Who made it.
    pub fn side(&self) -> Side {
        self.position.turn()
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        match self.reason {
            Reason::Loses(_) | Reason::LosesSooner(_) => match self.answer.first() {
                Some(reply) if reply.is_capture() => Kind::Hanging,
                _ if material::is_shot(&self.answer) => Kind::Shot,
                _ => Kind::Trapped,
            },
            Reason::GivesBack(_) | Reason::Misses(_) | Reason::MissesWin => Kind::Missed,
            Reason::AllowsCrown | Reason::Weakens(Weakness::Runaway(_)) => Kind::Crown,
            Reason::ThrowsWin | Reason::ThrowsDraw | Reason::TurnsWinToLoss => Kind::Ending,
            Reason::MissedCapture => Kind::Huff,
            Reason::DrawsByRule(_) | Reason::WinsTooLate => Kind::Draw,
            Reason::LosesGame => Kind::Lost,
            Reason::Weakens(_) => Kind::Position,
        }
    }

    /// Whether it is shown by the better line, rather than by the answer.
    pub fn is_an_omission(&self) -> bool {
        matches!(self.kind(), Kind::Missed | Kind::Huff)
    }

    /// The line that shows it.
    pub fn line(&self) -> &[Move] {
        if self.is_an_omission() { &self.better } else { &self.answer }
    }

    /// Whether a short line shows it.
    pub fn is_plain(&self) -> bool {
        match self.kind() {
            // The jump that was due shows it, however long the play after it.
            Kind::Huff => true,
            Kind::Draw | Kind::Lost | Kind::Position => false,
            _ => self.line().len() <= SHORT_PLIES,
        }
    }

    /// The ply of the answer at which the opponent captures for the last time.
    pub fn last_capture(&self) -> Option<usize> {
        (0..self.answer.len()).step_by(2).rfind(|&ply| self.answer[ply].is_capture())
    }

    /// The pieces that the reason is about, where they stand just after the move.
    pub fn pieces_at_stake(&self) -> Squares {
        let traced = |ply: usize, squares: Squares| {
            squares.iter().map(|square| material::origin(&self.answer[..ply], square)).collect()
        };
        match (self.reason, self.last_capture(), self.answer.split_last()) {
            (Reason::Loses(_) | Reason::LosesSooner(_), Some(ply), _) => {
                traced(ply, self.answer[ply].captured())
            }
            (Reason::AllowsCrown, _, Some((crowning, earlier))) => {
                traced(earlier.len(), Squares::from_iter([crowning.from()]))
            }
            (Reason::Weakens(Weakness::Runaway(square)), ..) => Squares::from_iter([square]),
            (Reason::Weakens(Weakness::Stuck(stuck)), ..) => traced(self.answer.len(), stuck),
            _ => Squares::default(),
        }
    }
}
