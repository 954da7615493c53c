//! Finding the reason why one move is worse than another. A reason that names pieces or a crown is
//! given only if its line shows the loss, no other defence avoids it, and the better move would have.

use draughts::{Game, Move, Outcome, Position, Side};

use super::gain::Gain;
use super::reason::{Reason, Weakness};
use super::weakness::{self, ANSWER_PLIES};
use crate::analyst::{Analyst, Look};
use crate::forcing::{self, Aim, HORIZON, Proof};
use crate::material::{self, Trade};
use crate::score::WINNING;

/// Lines are shown, and pieces counted along them, for about this many plies.
const SHOWN_PLIES: usize = 10;

/// A crowning is blamed on a move if it is forced within this many plies.
const CROWNING_PLIES: usize = 15;

/// A reason with its two lines.
pub(super) struct Explanation {
    pub reason: Reason,
    pub answer: Vec<Move>,
    pub better: Vec<Move>,
}

/// A move and a better one, each with the play that is expected after it.
pub(super) struct Comparison<'a> {
    /// Where the choice was made.
    pub position: Position,
    /// The move that was played.
    pub played: Move,
    /// The game after it.
    pub next: &'a Game,
    /// How that stands for the opponent.
    pub after: &'a Look,
    /// How the position stood for the player. Its line is never empty.
    pub best: &'a Look,
    pub analyst: &'a Analyst<'a>,
}

impl Comparison<'_> {
    fn side(&self) -> Side {
        self.position.turn()
    }

    fn after_better(&self) -> Position {
        self.position.after(self.best.line[0])
    }

    /// Whether the referee lets a line be played out, in place of the move or after it. A proof knows
    /// nothing of the positions that the game has already repeated.
    fn can_be_played(&self, line: &[Move], replaces_the_move: bool) -> bool {
        let mut game = self.next.clone();
        if replaces_the_move {
            game.undo();
        }
        line.iter().all(|&chosen| game.play(chosen).is_ok())
    }

    /// A reason with the first plies of each line.
    pub fn plainly(&self, reason: Reason) -> Explanation {
        let answer = material::shown(self.next.position(), &self.after.line, ANSWER_PLIES);
        Explanation { reason, answer, better: self.better_for(SHOWN_PLIES) }
    }

    fn better_for(&self, plies: usize) -> Vec<Move> {
        material::shown(self.position, &self.best.line, plies)
    }

    /// Whether the first plies of the move's line end with fewer pieces than the better one's.
    pub fn costs_pieces(&self) -> bool {
        let answer = material::shown(self.next.position(), &self.after.line, SHOWN_PLIES);
        material::lead_after(self.next.position(), &answer, self.side())
            < material::lead_after(self.position, &self.better_for(SHOWN_PLIES), self.side())
    }

    /// The pieces that the move loses within so many plies.
    pub fn loss(&self, most_plies: usize) -> Option<Explanation> {
        let answer = material::shown(self.next.position(), &self.after.line, most_plies);
        let expected = material::lasting_gains(self.next.position(), &answer);
        let mut counts: Vec<_> = expected.into_iter().map(Trade::gain).collect();
        // A deep loss may lie beyond the engine's line.
        let poorer = self.played.captured().len() as i32 + 1;
        if most_plies > HORIZON && counts.iter().all(|&count| count < poorer) {
            counts.push(poorer);
        }
        counts.into_iter().find_map(|count| self.proved_loss(count, most_plies))
    }

    /// The reason for the loss of so many pieces, if it is forced and the better move keeps more.
    fn proved_loss(&self, count: i32, most_plies: usize) -> Option<Explanation> {
        let side = self.side();
        let start = self.next.position();
        let lead_left = material::lead(&start, side) - count;
        let keeps_more =
            |line: &[Move]| material::lead_after(self.position, line, side) > lead_left;
        let mut quiet_points = material::trades(self.position, &self.best.line).into_iter();
        let kept = quiet_points.find(|trade| keeps_more(&self.best.line[..trade.plies]))?;
        let gain = Gain {
            start,
            side: side.opponent(),
            lead: -lead_left,
            expected: &self.after.line,
            score: self.after.score,
        };
        let answer =
            gain.line(most_plies, self.analyst).filter(|line| self.can_be_played(line, false))?;
        let anyway = Gain {
            start: self.after_better(),
            expected: &self.best.line[1..],
            score: -self.best.score,
            ..gain
        };
        let is_avoided_for = |plies| {
            keeps_more(&self.better_for(plies)) && !anyway.comes_within(plies, self.analyst)
        };
        let is_avoided = is_avoided_for(answer.len().max(HORIZON));
        if !is_avoided && (answer.len() > HORIZON || !is_avoided_for(answer.len())) {
            return None;
        }
        // If both moves lose the piece and win it back, only a search that stops half-way blames one.
        let tells_them_apart = |plies| {
            let is_lost =
                |from: &Position| forcing::secures_lead(from, gain.side, gain.lead, plies);
            is_lost(&start) && !is_lost(&anyway.start)
        };
        if answer.len() <= HORIZON && !(1..=HORIZON).any(tells_them_apart) {
            return None;
        }
        let mut trade = *material::trades(start, &answer).last()?;
        trade.given += self.played.captured().len();
        let (reason, better_plies) = match (trade.gain() > 0, is_avoided) {
            (true, true) => (Reason::Loses(trade), SHOWN_PLIES),
            (true, false) => (Reason::LosesSooner(trade), SHOWN_PLIES),
            (false, true) => (Reason::GivesBack(trade), kept.plies),
            (false, false) => return None,
        };
        Some(Explanation { reason, answer, better: self.better_for(better_plies) })
    }

    /// The pieces that the better move wins within so many plies, and this one does not.
    pub fn missed_gain(&self, most_plies: usize) -> Option<Explanation> {
        let side = self.side();
        let next = self.next.position();
        let lead_now = material::lead(&self.position, side);
        let lead_as_played = material::lead_after(next, &self.after.line, side);
        let expected = material::lasting_gains(self.position, &self.better_for(most_plies));
        let mut leads: Vec<_> = expected.iter().map(|trade| lead_now + trade.gain()).collect();
        leads.retain(|&lead| lead > lead_as_played);
        if most_plies > HORIZON && leads.is_empty() {
            leads.push(lead_now.max(lead_as_played) + 1);
        }
        leads.into_iter().find_map(|lead| {
            let start = self.after_better();
            let expected = &self.best.line[1..];
            let gain = Gain { start, side, lead, expected, score: self.best.score };
            let sequel = gain.line(most_plies, self.analyst)?;
            let anyway =
                Gain { start: next, expected: &self.after.line, score: -self.after.score, ..gain };
            let is_missed = !anyway.comes_within(sequel.len().max(HORIZON), self.analyst);
            let better = [&self.best.line[..1], &sequel].concat();
            (is_missed && self.can_be_played(&better, true)).then(|| Explanation {
                better,
                ..self.plainly(Reason::Misses((lead - lead_now) as u32))
            })
        })
    }

    /// The crowning that the move allows. The better one must hold it off for a move longer.
    pub fn crown(&self) -> Option<Explanation> {
        let opponent = self.side().opponent();
        let next = self.next.position();
        let answer = &self.after.line[..=material::crowning(next, &self.after.line, opponent)?];
        let plies = answer.len();
        let mut proof = Proof::new(opponent, Aim::Crown);
        let is_to_blame = plies <= CROWNING_PLIES
            && self.can_be_played(answer, false)
            && material::crowning(self.position, &self.better_for(plies + 3), opponent).is_none()
            && proof.holds(&next, plies)?
            && !proof.holds(&self.after_better(), plies + 2)?;
        is_to_blame
            .then(|| Explanation { answer: answer.to_vec(), ..self.plainly(Reason::AllowsCrown) })
    }

    /// The draw that the referee declares after the move, or along its line.
    pub fn draw_by_rule(&self) -> Option<Explanation> {
        let mut game = self.next.clone();
        let line = material::shown(game.position(), &self.after.line, SHOWN_PLIES);
        let answer = line.into_iter().take_while(|&chosen| game.play(chosen).is_ok()).collect();
        match game.outcome()? {
            Outcome::Draw(rule) => {
                Some(Explanation { answer, ..self.plainly(Reason::DrawsByRule(rule)) })
            }
            Outcome::Win(..) => None,
        }
    }

    /// The better move's proved win, played on until it has won a piece or the game.
    pub fn missed_win(&self) -> Option<Explanation> {
        let better = self.analyst.play_out_win(self.position, &self.best.line)?;
        self.can_be_played(&better, true)
            .then(|| Explanation { better, ..self.plainly(Reason::MissesWin) })
    }

    /// What is left to say when nothing is forced.
    pub fn weakness(&self) -> Explanation {
        let mut game = self.next.clone();
        let answer: Vec<_> =
            self.after.line.iter().copied().take_while(|&own| game.play(own).is_ok()).collect();
        let (weakness, answer) =
            weakness::find(self.position, self.played, &answer, &self.best.line);
        let is_grave = weakness == Weakness::LongTerm && self.after.score >= 2 * WINNING;
        let weakness = if is_grave { Weakness::Grave } else { weakness };
        Explanation { answer, ..self.plainly(Reason::Weakens(weakness)) }
    }
}
