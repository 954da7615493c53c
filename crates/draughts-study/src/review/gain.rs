//! A win of pieces against the best defence, and the line in which that defence holds out longest.
//!
//! Every reply is tried as far as a proof can see. Where the gain lies further off, and only if the
//! engine finds the position won, the engine plays both sides until a proof can finish the line.

use std::cmp::Reverse;

use draughts::{Move, Position, Side};

use crate::analyst::{Analyst, Glancer};
use crate::forcing::{self, Aim, HORIZON, Proof};
use crate::material;
use crate::score::WINNING;

/// A gain must still stand this many plies after it is first forced, as far as a proof can see.
const LASTING_PLIES: usize = 2;

/// On the way to a far gain, the loser makes no move that loses the pieces within this many plies
/// while it has one that holds out longer.
const FORESIGHT: usize = 8;

/// A lead in pieces that a side is thought to reach.
pub(super) struct Gain<'a> {
    /// Where the play begins. Either side may be to move.
    pub start: Position,
    /// Who wins the pieces.
    pub side: Side,
    /// Their lead afterwards.
    pub lead: i32,
    /// The play that the engine expects.
    pub expected: &'a [Move],
    /// The engine's score for the winner.
    pub score: i32,
}

/// How soon a gain is forced.
enum Reach {
    /// In this many plies.
    Forced(usize),
    /// Not in this many, which is as far as the proof saw.
    Beyond(usize),
}

/// A line being worked out.
struct Walk<'a> {
    gain: &'a Gain<'a>,
    proof: Proof,
    glancer: Glancer<'a>,
    position: Position,
    line: Vec<Move>,
}

impl Gain<'_> {
    /// The line that shows it, if it comes within about so many plies.
    pub fn line(&self, most_plies: usize, analyst: &Analyst<'_>) -> Option<Vec<Move>> {
        let mut walk = self.walk(analyst);
        let seen = match walk.reach(most_plies) {
            Reach::Forced(plies) => match walk.ending(plies) {
                Some(line) => return Some(line),
                None => 0,
            },
            Reach::Beyond(seen) => seen,
        };
        let line = (most_plies > HORIZON).then(|| walk.approach(seen, most_plies))??;
        // A line that ends sooner than the loser is known to hold out has a poor defence in it.
        (line.len() > seen.max(HORIZON)).then_some(line)
    }

    /// Whether it comes within so many plies: by a quick proof, or else by the engine's play.
    pub fn comes_within(&self, plies: usize, analyst: &Analyst<'_>) -> bool {
        forcing::secures_lead(&self.start, self.side, self.lead, plies.min(HORIZON))
            || plies > HORIZON && self.walk(analyst).approach(0, plies).is_some()
    }

    fn walk<'a>(&'a self, analyst: &'a Analyst<'_>) -> Walk<'a> {
        Walk {
            gain: self,
            proof: Proof::new(self.side, Aim::Lead(self.lead)),
            glancer: analyst.glancer(),
            position: self.start,
            line: Vec::new(),
        }
    }
}

impl Walk<'_> {
    fn is_winners_turn(&self) -> bool {
        self.position.turn() == self.gain.side
    }

    fn play(&mut self, chosen: Move) {
        self.line.push(chosen);
        self.position = self.position.after(chosen);
    }

    /// Whether a proof shows the gain to be forced so many plies after a move.
    fn is_forced_after(&mut self, chosen: Move, plies: usize) -> Option<bool> {
        self.proof.holds(&self.position.after(chosen), plies)
    }

    /// The moves, the engine's favourites first.
    fn moves(&mut self) -> Vec<Move> {
        let mut moves = self.glancer.ranked_moves(&self.position);
        let expected = self.gain.expected.strip_prefix(&self.line[..]).and_then(<[Move]>::first);
        moves.sort_by_key(|chosen| Some(chosen) != expected);
        moves
    }

    fn reach(&mut self, most_plies: usize) -> Reach {
        self.proof.renew();
        for plies in 0..=most_plies {
            let Some(is_forced) = self.proof.holds(&self.position, plies) else {
                return Reach::Beyond(plies.saturating_sub(1));
            };
            let mut later = plies + 1..=plies + LASTING_PLIES;
            if is_forced
                && later.all(|later| self.proof.holds(&self.position, later) != Some(false))
            {
                return Reach::Forced(plies);
            }
        }
        Reach::Beyond(most_plies)
    }

    /// Plays the engine's moves until a sound gain is forced, and gives the whole line. The loser
    /// can hold out for `seen` plies from the start, and does.
    fn approach(&mut self, seen: usize, most_plies: usize) -> Option<Vec<Move>> {
        if self.gain.score < WINNING {
            return None;
        }
        loop {
            let left = most_plies.checked_sub(self.line.len() + 1)?;
            self.proof.renew();
            let mut moves = self.moves();
            if !self.is_winners_turn() {
                let foresight = FORESIGHT.max(seen.saturating_sub(self.line.len())) - 1;
                if self.resistance(*moves.first()?, foresight) < (true, foresight + 1) {
                    moves.sort_by_cached_key(|&own| Reverse(self.resistance(own, foresight)));
                }
            }
            self.play(*moves.first()?);
            if let Reach::Forced(plies) = self.reach(FORESIGHT.min(left))
                && let Some(line) = self.ending(plies)
            {
                return Some(line);
            }
        }
    }

    /// How well a move of the loser puts the gain off, as far as so many plies: whether it holds at
    /// the last two of them, and at how many. A piece may be lost for a ply or two and won back.
    fn resistance(&mut self, chosen: Move, most: usize) -> (bool, usize) {
        let holds: Vec<_> =
            (0..=most).map(|plies| self.is_forced_after(chosen, plies) != Some(true)).collect();
        (
            holds.iter().rev().take(2).all(|&holds| holds),
            holds.iter().filter(|&&holds| holds).count(),
        )
    }

    /// The whole line, if a gain that is forced in so many plies is sound. The walk stays where it is.
    fn ending(&mut self, plies: usize) -> Option<Vec<Move>> {
        let position = self.position;
        let walked = self.line.len();
        let is_sound = self.finish(plies).is_some() && self.has_sound_end();
        let line = is_sound.then(|| self.line.clone());
        self.position = position;
        self.line.truncate(walked);
        line
    }

    /// Plays out a gain that is forced in so many plies. The loser puts it off to the last of them,
    /// and gives up no more than it must.
    fn finish(&mut self, plies: usize) -> Option<()> {
        let mut greater_gain = Proof::new(self.gain.side, Aim::Lead(self.gain.lead + 1));
        let end = self.line.len() + plies;
        while self.position.can_move()
            && (self.line.len() < end || !self.position.capturers().is_empty())
        {
            self.proof.renew();
            let left = end.saturating_sub(self.line.len() + 1);
            let mut moves = self.moves();
            let chosen = if self.is_winners_turn() {
                moves.into_iter().find(|&own| self.is_forced_after(own, left) == Some(true))?
            } else {
                moves.sort_by_cached_key(|&own| Reverse(self.resistance(own, left)));
                let after = |own: Move| self.position.after(own);
                let loses_no_more =
                    |own: &&Move| greater_gain.holds(&after(**own), left) != Some(true);
                // A proof takes a won game for any gain, so then every move seems to lose more.
                *moves.iter().find(loses_no_more).or(moves.first())?
            };
            self.play(chosen);
        }
        Some(())
    }

    /// Whether the winner has the lead, keeps it, and has not thrown the game away to get it.
    fn has_sound_end(&mut self) -> bool {
        let Gain { side, lead, score, .. } = *self.gain;
        let has_lead = material::lead(&self.position, side) == lead;
        let Some(sequel) = self.glancer.best(&self.position) else {
            return has_lead && !self.is_winners_turn();
        };
        let score_now = if self.is_winners_turn() { sequel.score } else { -sequel.score };
        let line = material::shown(self.position, &sequel.line, FORESIGHT);
        has_lead
            && material::lead_after(self.position, &line, side) >= lead
            && score_now >= score.min(WINNING) - WINNING / 2
    }
}
