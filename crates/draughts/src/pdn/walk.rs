//! Checks written moves against the board, one by one.

use super::record::{Line, Note};
use super::written::{Item, Kind};
use super::{Cause, comment, notation};
use crate::game::Node;
use crate::{CaptureRule, Choice, Move, Refusal, Square, Step};

/// A walk along one line of moves.
pub(super) struct Walk {
    rule: CaptureRule,
    pub line: Line,
    /// The state before the last step, where a variation on it starts.
    before: Node,
    pub now: Node,
    /// The squares so far of a jump that is written hop by hop.
    hops: Vec<Square>,
    /// Room for the squares of each move in turn.
    path: Vec<Square>,
    /// Whether this walk only tries out a route, and so can skip the variations.
    scouting: bool,
}

impl Walk {
    pub fn new(now: Node, rule: CaptureRule) -> Self {
        Self {
            rule,
            line: Line::default(),
            before: now,
            now,
            hops: Vec::new(),
            path: Vec::new(),
            scouting: false,
        }
    }

    /// Plays the items, or gives the index of the first at fault.
    pub fn follow(&mut self, items: &[Item<'_>]) -> Result<(), (usize, Cause)> {
        if !self.scouting {
            self.line.steps.reserve(items.len());
        }
        for (index, item) in items.iter().enumerate() {
            match &item.kind {
                Kind::Move => self.read_move(item.text, &items[index + 1..]),
                Kind::Comment => self.read_comment(item.text).map_err(Cause::Illegal),
                Kind::Fault(cause) => Err((**cause).clone()),
                Kind::Glyph(glyph) => {
                    self.line.annotate(Note::Glyph(*glyph));
                    Ok(())
                }
                Kind::Variation(inner) => {
                    self.read_variation(inner, item.text);
                    Ok(())
                }
            }
            .map_err(|cause| (index, cause))?;
        }
        Ok(())
    }

    fn push(&mut self, step: Step) {
        self.before = self.now;
        self.now = self.now.after(step);
        self.line.steps.push((step, Vec::new()));
    }

    fn pending_move(&self) -> Option<Move> {
        match self.line.steps.last() {
            Some((Step::Missed(played), _)) => Some(*played),
            _ => None,
        }
    }

    fn read_move(&mut self, written: &str, following: &[Item<'_>]) -> Result<(), Cause> {
        if self.pending_move().is_some() {
            return Err(Cause::Illegal(Refusal::ChoicePending));
        }
        notation::read_squares(written, &mut self.path)
            .map_err(|name| Cause::NoSuchSquare(name.to_owned()))?;
        if !self.hops.is_empty() {
            self.path.splice(..1, self.hops.drain(..));
        }
        if self.goes_on(&self.path, following) {
            self.hops.clone_from(&self.path);
            return Ok(());
        }
        let path = &self.path[..];
        let mut first = None;
        let mut others = Vec::new();
        self.now.for_each_allowed(self.rule, |allowed| {
            if path.first() == Some(&allowed.from()) && notation::fits(allowed, path) {
                match first {
                    None => first = Some(allowed),
                    Some(_) => others.push(allowed),
                }
            }
        });
        let chosen = match first {
            None => return Err(Cause::Illegal(self.now.position.refusal(path))),
            Some(only) if others.is_empty() => only,
            Some(first) => self.pick_route([vec![first], others].concat(), path, following)?,
        };
        self.push(self.now.step_for(chosen));
        Ok(())
    }

    /// Whether the path is the start of a jump whose next hop is written as the next move.
    fn goes_on(&self, path: &[Square], following: &[Item<'_>]) -> bool {
        if !matches!(path, [from, to, ..] if from.row().abs_diff(to.row()) == 2) {
            return false;
        }
        let capturers = self.now.position.capturers();
        let mut unfinished = false;
        self.now.position.for_each_jump(capturers, &mut |jump| {
            unfinished |= jump.captured().len() as usize >= path.len()
                && jump.path().zip(path).all(|(landing, &square)| landing == square);
        });
        let next = || following.iter().find(|item| matches!(item.kind, Kind::Move));
        unfinished
            && next().is_some_and(|next| {
                notation::squares(next.text).is_ok_and(|squares| squares.first() == path.last())
            })
    }

    /// Of several routes that fit, the one written in full, or else the one after which the game
    /// goes on furthest. Routes that give the same position count as one.
    fn pick_route(
        &self,
        mut routes: Vec<Move>,
        path: &[Square],
        following: &[Item<'_>],
    ) -> Result<Move, Cause> {
        if let Some(&exact) = routes.iter().find(|route| route.path().eq(path.iter().copied())) {
            return Ok(exact);
        }
        routes.sort_by_cached_key(|route| route.path().collect::<Vec<_>>());
        let mut reaches: Vec<(Move, usize)> = Vec::new();
        for &route in &routes {
            if reaches.iter().all(|(other, _)| other.captured() != route.captured()) {
                let after = self.now.after(Step::Move(route));
                let mut scout = Self { scouting: true, ..Self::new(after, self.rule) };
                let stop =
                    scout.follow(following).err().map_or(following.len(), |(index, _)| index);
                reaches.push((route, stop));
            }
        }
        let furthest = reaches.iter().map(|&(_, stop)| stop).max();
        reaches.retain(|&(_, stop)| Some(stop) == furthest);
        match reaches[..] {
            [(only, _)] => Ok(only),
            _ => Err(Cause::Ambiguous(routes)),
        }
    }

    fn read_comment(&mut self, mut text: &str) -> Result<(), Refusal> {
        while self.rule == CaptureRule::Huff
            && let Some((before, choice, after)) = comment::split_command(text)
        {
            self.note_comment(before);
            self.choose(choice)?;
            text = after;
        }
        self.note_comment(text);
        Ok(())
    }

    fn note_comment(&mut self, written: &str) {
        if let Some(text) = comment::unescape(written) {
            self.line.annotate(Note::Comment(text));
        }
    }

    fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        match (self.pending_move(), self.line.steps.last_mut()) {
            (Some(played), Some((step, _))) => {
                *step = self.before.settle(played, choice)?;
                self.now = self.before.after(*step);
            }
            _ if choice == Choice::Compel && self.now.may_miss_capture(self.rule) => {
                self.push(Step::Compelled);
            }
            _ => return Err(Refusal::NothingMissed),
        }
        Ok(())
    }

    /// A variation that is not a legal line costs nothing: its text is kept as a comment.
    fn read_variation(&mut self, items: &[Item<'_>], written: &str) {
        if self.scouting {
            return;
        }
        let mut branch = Self::new(self.before, self.rule);
        if branch.follow(items).is_ok() && branch.line.plies() > 0 {
            self.line.annotate(Note::Variation(branch.line));
        } else {
            self.note_comment(written);
        }
    }
}
