//! The computer's playing strengths.

use crate::evaluate::Knowledge;

/// A playing strength, numbered from 1 for the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// Which captures are seen at the end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    /// Only a capture of the piece just moved, by the piece that it walked straight up to.
    HeadOn,
    /// A capture by any man, but by a king only of the piece just moved; and not what answers it.
    MenMostly,
    /// Every exchange, to its end.
    Whole,
}

/// What a level can see and know.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ability {
    pub depth: i32,
    pub nodes: u64,
    /// No new depth is begun after this many nodes.
    pub last_start: u64,
    pub sight: Sight,
    pub knowledge: Knowledge,
    /// Whether it looks deeper into likely lines, and weighs the answers to a missed capture
    /// rather than always huffing.
    pub is_selective: bool,
    /// It knows the endgame tables of up to this many pieces.
    pub table_pieces: u32,
    /// Whether it works out the distances of a decided five-piece ending. That takes a moment which
    /// no limit of time or nodes allows for.
    pub finishes: bool,
    /// It knows the book for this many plies.
    pub book_plies: usize,
    /// Whether it plays at once when there is nothing to choose.
    pub hurries: bool,
    pub is_level: bool,
    /// Whether a position of the game is a draw only when it stands for the third time.
    pub counts_repetitions: bool,
}

/// A level that looks so many plies ahead along every line.
const fn learner(depth: i32, sight: Sight, knowledge: Knowledge) -> Ability {
    Ability {
        depth,
        sight,
        knowledge,
        is_selective: false,
        finishes: false,
        book_plies: 4,
        ..player(100_000, 0)
    }
}

/// A level that searches as the full engine does, through up to so many nodes.
const fn player(nodes: u64, table_pieces: u32) -> Ability {
    Ability {
        nodes,
        last_start: nodes / 2,
        table_pieces,
        finishes: true,
        hurries: true,
        is_level: true,
        ..Ability::UNLIMITED
    }
}

const LEVELS: [Ability; 8] = [
    learner(1, Sight::HeadOn, Knowledge::Beginner),
    learner(1, Sight::MenMostly, Knowledge::Beginner),
    learner(3, Sight::MenMostly, Knowledge::Beginner),
    learner(5, Sight::Whole, Knowledge::Beginner),
    learner(2, Sight::Whole, Knowledge::Trained),
    Ability { table_pieces: 4, ..learner(4, Sight::Whole, Knowledge::Trained) },
    player(4_000, 4),
    player(4_000_000, 6),
];

impl Ability {
    pub const UNLIMITED: Self = Self {
        depth: 100,
        nodes: u64::MAX,
        last_start: u64::MAX,
        sight: Sight::Whole,
        knowledge: Knowledge::Trained,
        is_selective: true,
        table_pieces: u32::MAX,
        finishes: false,
        book_plies: usize::MAX,
        hurries: false,
        is_level: false,
        counts_repetitions: false,
    };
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

    /// It consults the endgame tables of up to this many pieces, where an engine has them.
    pub fn table_pieces(self) -> u32 {
        self.ability().table_pieces
    }

    pub(crate) fn ability(self) -> Ability {
        LEVELS[usize::from(self.0 - 1)]
    }
}
