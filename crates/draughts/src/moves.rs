//! A move: a step, or a jump with its whole route.

use std::fmt;

use crate::{Square, Squares};

/// One of the four diagonals, named as in the usual diagram, where Black moves down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    DownLeft,
    DownRight,
    UpRight,
    UpLeft,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] =
        [Self::DownLeft, Self::DownRight, Self::UpRight, Self::UpLeft];

    /// Maps [`Self::ALL`] without a loop, so that every shift is by a constant.
    #[inline(always)]
    pub(crate) fn each<T>(mut map: impl FnMut(Self) -> T) -> [T; 4] {
        [map(Self::DownLeft), map(Self::DownRight), map(Self::UpRight), map(Self::UpLeft)]
    }

    /// How far one step moves a square's bit.
    const fn offset(self) -> i8 {
        match self {
            Self::DownLeft => 4,
            Self::DownRight => 5,
            Self::UpRight => -4,
            Self::UpLeft => -5,
        }
    }

    /// Moves every bit one step. Those that leave the board land on unused bits.
    #[inline(always)]
    pub(crate) const fn shift(self, bits: u64) -> u64 {
        bits.rotate_left((self.offset() & 63) as u32)
    }

    /// Undoes [`Self::shift`].
    #[inline(always)]
    pub(crate) const fn unshift(self, bits: u64) -> u64 {
        bits.rotate_right((self.offset() & 63) as u32)
    }

    /// The square that many steps away, which the caller knows to be on the board.
    #[inline(always)]
    const fn walk(self, from: Square, steps: i8) -> Square {
        Square::from_index(from.index().wrapping_add_signed(self.offset() * steps))
    }
}

/// A move of one piece. Two jumps with the same ends and different routes are different moves.
///
/// It is displayed with every landing square: `11-15`, `9x18x27`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    captured: Squares,
    /// From the lowest byte up: the first square, the last, the number of hops, and then the
    /// direction of each hop in two bits. Two whole words travel in registers; separate byte
    /// fields would go through memory and stall the generator.
    packed: u64,
}

const TO: u32 = 8;
const HOPS: u32 = 16;
const ROUTE: u32 = 24;

impl Move {
    /// A piece that has not moved yet, to be extended with [`Self::hop`].
    #[inline(always)]
    pub(crate) const fn standing(from: Square) -> Self {
        Self { captured: Squares(0), packed: from.index() as u64 | (from.index() as u64) << TO }
    }

    #[inline(always)]
    pub(crate) const fn step(from: Square, direction: Direction) -> Self {
        let to = direction.walk(from, 1).index() as u64;
        Self { captured: Squares(0), packed: from.index() as u64 | to << TO }
    }

    /// This jump with one more hop.
    #[inline(always)]
    pub(crate) const fn hop(self, direction: Direction) -> Self {
        let to = direction.walk(self.to(), 2).index() as u64;
        let turn = (direction as u64) << (ROUTE + 2 * self.hops());
        Self {
            captured: Squares(self.captured.0 | direction.shift(self.to().bit())),
            packed: (self.packed & !(0xFF << TO) | to << TO | turn) + (1 << HOPS),
        }
    }

    #[inline(always)]
    const fn hops(self) -> u32 {
        (self.packed >> HOPS) as u8 as u32
    }

    /// Where the piece starts.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::from_index(self.packed as u8)
    }

    /// Where it ends.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::from_index((self.packed >> TO) as u8)
    }

    /// The squares of the pieces it takes.
    pub const fn captured(self) -> Squares {
        self.captured
    }

    /// Whether it takes any piece.
    pub const fn is_capture(self) -> bool {
        !self.captured.is_empty()
    }

    /// The starting square, then every landing square.
    pub fn path(self) -> impl Iterator<Item = Square> {
        let landings = (0..self.hops()).scan(self.from(), move |at, hop| {
            *at = Direction::ALL[(self.packed >> (ROUTE + 2 * hop) & 3) as usize].walk(*at, 2);
            Some(*at)
        });
        let step = (!self.is_capture()).then_some(self.to());
        std::iter::once(self.from()).chain(landings).chain(step)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.from())?;
        self.path().skip(1).try_for_each(|square| write!(f, "{separator}{square}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
