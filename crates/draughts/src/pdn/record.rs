//! A legal game with its tags and annotations.

use super::tags::{self, Tags};
use super::{MOST_NESTING, Remark, result};
use crate::game::Node;
use crate::{CaptureRule, Choice, Draw, Game, Outcome, Position, Side, Step, Win};

/// What may be said about a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A numeric annotation glyph: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    Glyph(u8),
    /// Any text.
    Comment(String),
    /// A line played instead of the step.
    Variation(Line),
}

/// A sequence of legal steps with their notes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The notes before the first step.
    pub preface: Vec<Note>,
    /// Each step, and the notes after it.
    pub steps: Vec<(Step, Vec<Note>)>,
}

impl Line {
    pub(super) fn annotate(&mut self, note: Note) {
        self.steps.last_mut().map_or(&mut self.preface, |(_, notes)| notes).push(note);
    }

    pub(super) fn plies(&self) -> usize {
        self.steps.iter().filter(|(step, _)| step.played().is_some()).count()
    }

    /// The state at its end, if it and its variations are legal and can be read back.
    fn walk(&self, mut now: Node, rule: CaptureRule, depth: usize) -> Option<Node> {
        let are_legal = |notes: &[Note], start: Node| {
            notes.iter().all(|note| match note {
                Note::Variation(line) => {
                    depth < MOST_NESTING
                        && line.plies() > 0
                        && line.walk(start, rule, depth + 1).is_some()
                }
                _ => true,
            })
        };
        are_legal(&self.preface, now).then_some(())?;
        for (index, (step, notes)) in self.steps.iter().enumerate() {
            let mut is_allowed = *step == Step::Compelled && now.may_miss_capture(rule);
            now.for_each_allowed(rule, |allowed| {
                is_allowed |= match (now.step_for(allowed), *step) {
                    (Step::Missed(own), Step::Passed(played)) => own == played,
                    (Step::Missed(own), Step::Huffed(_, square)) => {
                        now.settle(own, Choice::Huff(square)) == Ok(*step)
                    }
                    (own @ Step::Missed(_), step) => own == step && index + 1 == self.steps.len(),
                    (own, step) => own == step,
                };
            });
            (is_allowed && are_legal(notes, now)).then_some(())?;
            now = now.after(*step);
        }
        Some(now)
    }
}

/// A legal game as a file holds it. It displays as PDN 3.0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) tags: Tags,
    pub(super) start: Position,
    pub(super) rule: CaptureRule,
    pub(super) main: Line,
    pub(super) end: Position,
    /// The result that was recorded, which the board may overrule.
    pub(super) outcome: Option<Outcome>,
    /// Whether the result is `0-0`.
    pub(super) both_lost: bool,
    pub(super) remarks: Vec<Remark>,
}

impl Record {
    /// The record of a game up to its cursor.
    pub fn new(game: &Game) -> Self {
        let steps = game.steps()[..game.cursor()]
            .iter()
            .filter(|step| !matches!(step, Step::Declared(_)))
            .map(|&step| (step, Vec::new()));
        let mut tags = Tags::default();
        tags.set(tags::CAPTURE_RULE, tags::rule_name(game.rule()));
        if let Some(reason) = game.outcome().and_then(tags::termination) {
            tags.set(tags::TERMINATION, reason);
        }
        Self {
            tags,
            start: game.positions().next().unwrap_or(Position::START),
            rule: game.rule(),
            main: Line { preface: Vec::new(), steps: steps.collect() },
            end: game.position(),
            outcome: game.outcome(),
            both_lost: false,
            remarks: Vec::new(),
        }
    }

    /// The record of a game that grew out of this one: it keeps the tags, and the comments and
    /// variations of the moves that both share.
    #[must_use]
    pub fn continued_as(&self, game: &Game) -> Self {
        let mut next = Self::new(game);
        if next.start == self.start {
            next.main.preface.clone_from(&self.main.preface);
            let pairs = next.main.steps.iter_mut().zip(&self.main.steps);
            for (new, old) in pairs.take_while(|(new, old)| new.0 == old.0) {
                new.1.clone_from(&old.1);
            }
        }
        let own_tags = std::mem::replace(&mut next.tags, self.tags.clone());
        next.both_lost = self.both_lost && next.outcome.is_none() && next.end == self.end;
        if next.outcome != self.outcome {
            next.tags.remove(tags::TERMINATION);
        }
        for (name, value) in &own_tags.0 {
            next.tags.set(name, value);
        }
        next
    }

    /// The tags.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, to change. Those that the game itself determines (`Result`, `GameType`, `SetUp`,
    /// `FEN` and `CaptureRule`) are always written from the game.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// The position that the game starts from.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The main line, with its comments and variations.
    pub fn line(&self) -> &Line {
        &self.main
    }

    /// The same record with another main line, unless a step of it or of a variation is illegal.
    pub fn with_line(&self, main: Line) -> Option<Self> {
        let end = main.walk(Node::new(self.start), self.rule, 0)?.position;
        Some(Self { tags: self.tags.clone(), main, end, remarks: self.remarks.clone(), ..*self })
    }

    /// The same record with another result, which a win on the board still overrules.
    #[must_use]
    pub fn with_outcome(&self, outcome: Option<Outcome>) -> Self {
        let mut record = Self { outcome, both_lost: false, ..self.clone() };
        record.tags.remove(tags::TERMINATION);
        record.tags.remove(tags::RESULT);
        record
    }

    /// How many moves the main line has.
    pub fn plies(&self) -> usize {
        self.main.plies()
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Position {
        self.end
    }

    /// The result: the board's if the main line ends in a win, and otherwise the recorded one.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.winner_on_the_board(), self.outcome) {
            (Some(winner), Some(Outcome::Win(recorded, _))) if winner == recorded => self.outcome,
            (Some(winner), _) => Some(self.tags.explain(Outcome::Win(winner, Win::Recorded))),
            (None, recorded) => recorded,
        }
    }

    /// What was corrected or assumed in reading this game.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    pub(super) fn winner_on_the_board(&self) -> Option<Side> {
        let awaits_choice = matches!(self.main.steps.last(), Some((Step::Missed(_), _)));
        self.end.winner().filter(|_| !awaits_choice).map(|(winner, _)| winner)
    }

    /// The value of the `Result` tag.
    pub(super) fn result_name(&self) -> &'static str {
        match self.outcome() {
            None if self.both_lost => "0-0",
            outcome => result::name(outcome),
        }
    }

    /// The main line as a game, with its cursor at the end. A result that the board does not
    /// explain becomes a last [`Step::Declared`].
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start, self.rule);
        for &(step, _) in &self.main.steps {
            game.push(step);
        }
        let Some(recorded) = self.outcome else { return game };
        let explained = match game.outcome() {
            Some(Outcome::Win(..)) => true,
            Some(Outcome::Draw(_)) => {
                matches!(recorded, Outcome::Draw(why) if why != Draw::Agreement)
            }
            None => game.missed_capture().is_some(),
        };
        if !explained {
            game.push(Step::Declared(recorded));
        }
        game
    }
}
