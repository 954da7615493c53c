//! The computer's playing strengths.

use crate::evaluate::Knowledge;

/// A playing strength, numbered from 1 for the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// What a level can see and know.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ability {
    pub depth: i32,
    pub nodes: u64,
    pub knowledge: Knowledge,
    /// Whether it weighs the answers to a missed capture, rather than always huffing.
    pub weighs_answers: bool,
}

const LEVELS: [Ability; 3] = [
    Ability { depth: 1, nodes: 10_000, knowledge: Knowledge::Beginner, weighs_answers: false },
    Ability { depth: 5, nodes: 100_000, knowledge: Knowledge::Full, weighs_answers: false },
    Ability { nodes: 3_000_000, ..Ability::UNLIMITED },
];

impl Ability {
    pub const UNLIMITED: Self =
        Self { depth: 64, nodes: u64::MAX, knowledge: Knowledge::Full, weighs_answers: true };
}

impl Level {
    /// The weakest level.
    pub const EASIEST: Self = Self(1);
    /// The strongest level. Later releases may add more.
    pub const HARDEST: Self = Self(LEVELS.len() as u8);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    /// Every level, the easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::EASIEST.0..=Self::HARDEST.0).map(Self)
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn ability(self) -> Ability {
        LEVELS[usize::from(self.0 - 1)]
    }
}
