//! A player's own mistakes as puzzles, which come back at growing intervals until they are known.

use draughts::{CaptureRule, Game, Move, Position};

use crate::review::{Kind, Mistake};

/// The days until a drill comes back, by how many times in a row it has been solved.
const INTERVALS: [u32; 5] = [0, 1, 3, 7, 21];

/// A drill is known once it has been solved this many times in a row.
pub const KNOWN: u8 = INTERVALS.len() as u8;

/// A mistake to put right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    /// Where it was made.
    pub position: Position,
    /// The mistake.
    pub played: Move,
    /// The computer's move.
    pub better: Move,
    /// What kind of mistake it was.
    pub kind: Kind,
    /// How many times in a row it has been solved when it was due.
    pub streak: u8,
    /// The day on which that last changed, counted from any fixed one.
    pub day: u32,
}

impl Drill {
    /// The drill of a mistake, if the mistake is a clear one that its position alone shows.
    pub fn of(mistake: &Mistake) -> Option<Self> {
        let kind = mistake.kind();
        let is_clear = kind == Kind::Ending || mistake.is_plain();
        let Mistake { position, played, .. } = *mistake;
        let better = *mistake.better.first()?;
        is_clear.then_some(Self { position, played, better, kind, streak: 0, day: 0 })
    }

    /// A new drill from its position, moves and kind as they are written, if those are possible.
    pub fn read(fen: &str, played: &str, better: &str, kind: &str) -> Option<Self> {
        let position: Position = fen.parse().ok()?;
        let mut allowed = Game::new(position, CaptureRule::Huff).allowed_moves().into_iter();
        let played = allowed.find(|own| own.to_string() == played)?;
        let better = *crate::read_moves(position, better)?.first()?;
        Some(Self { position, played, better, kind: Kind::named(kind)?, streak: 0, day: 0 })
    }

    /// In how many days it is due, unless it is known. A clock that was set back delays nothing.
    pub fn days_left(&self, today: u32) -> Option<u32> {
        let interval = *INTERVALS.get(usize::from(self.streak))?;
        Some(today.checked_sub(self.day).map_or(0, |days| interval.saturating_sub(days)))
    }

    /// Whether it should be practised today.
    pub fn is_due(&self, today: u32) -> bool {
        self.days_left(today) == Some(0)
    }

    /// Notes a first try. A right one counts only if the drill was due.
    pub fn note(&mut self, is_right: bool, today: u32) {
        if !is_right || self.is_due(today) {
            self.streak = if is_right { self.streak + 1 } else { 0 };
            self.day = today;
        }
    }
}

/// The kind that most drills have, and how many do. Of equals it is the simplest.
pub fn commonest_kind(drills: &[Drill]) -> Option<(Kind, usize)> {
    let count = |kind| (kind, drills.iter().filter(|drill| drill.kind == kind).count());
    Kind::ALL.into_iter().rev().map(count).max_by_key(|&(_, count)| count).filter(|most| most.1 > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drill(kind: &str) -> Drill {
        Drill::read("B:W22:B14", "14-18", "14-17", kind).unwrap()
    }

    #[test]
    fn a_drill_comes_back_at_growing_intervals_and_a_failure_starts_it_again() {
        let mut drill = drill("hanging");
        let mut practised = Vec::new();
        for today in 100..200 {
            practised.extend(drill.is_due(today).then_some(today));
            drill.note(true, today);
        }
        assert_eq!(practised, [100, 101, 104, 111, 132]);
        assert_eq!(drill.days_left(1_000), None);
        drill.note(false, 300);
        assert!(drill.is_due(300));
    }

    #[test]
    fn the_commonest_kind_is_the_simplest_of_equals() {
        assert_eq!(commonest_kind(&[]), None);
        assert_eq!(commonest_kind(&["crown", "shot"].map(drill)), Some((Kind::Shot, 1)));
        assert_eq!(commonest_kind(&["crown", "shot", "crown"].map(drill)), Some((Kind::Crown, 2)));
    }
}
