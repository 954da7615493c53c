//! The 32 dark squares, and sets of them as bitboards.
//!
//! A bitboard leaves one bit unused after every two rows. Each diagonal step is then the same
//! shift (4 or 5) on every row, and a step off the side lands on an unused bit:
//!
//! ```text
//!   squares            bits
//!    1  2  3  4         0  1  2  3
//!  5  6  7  8         4  5  6  7     (8)
//!    9 10 11 12         9 10 11 12
//! 13 14 15 16        13 14 15 16    (17)    and so on
//! ```

use std::fmt;
use std::ops::{BitAnd, BitOr};

/// The bits that stand for a square.
pub(crate) const BOARD: u64 = 0xFF | 0xFF << 9 | 0xFF << 18 | 0xFF << 27;

/// The bits of squares 1 to 8 and 17 to 24.
const EVEN_BYTES: u64 = 0xFF | 0xFF << 18;

/// One of the dark squares, numbered 1 to 32 from Black's side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, if it is from 1 to 32.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=32 => Some(Self(number - 1 + (number - 1) / 8)),
            _ => None,
        }
    }

    /// The square at a row and column of the usual diagram, which has Black at the top; both
    /// count from 0. Light squares and places off the board have none.
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        if row < 8 && column < 8 && (row + column) % 2 == 1 {
            Self::new(row * 4 + column / 2 + 1)
        } else {
            None
        }
    }

    /// Its number, from 1 to 32.
    pub const fn number(self) -> u8 {
        self.0 - self.0 / 9 + 1
    }

    /// Its row, from 0 on Black's side to 7 on White's.
    pub const fn row(self) -> u8 {
        (self.number() - 1) / 4
    }

    /// Its column in the usual diagram, from 0 on the left to 7.
    pub const fn column(self) -> u8 {
        (self.number() - 1) % 4 * 2 + 1 - self.row() % 2
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(crate) const fn index(self) -> u8 {
        self.0
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of squares.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// Every square.
    pub const ALL: Self = Self(BOARD);

    /// The squares with these numbers; numbers that name no square are left out.
    pub const fn numbered(mut numbers: &[u8]) -> Self {
        let mut bits = 0;
        while let [number, rest @ ..] = numbers {
            if let Some(square) = Square::new(*number) {
                bits |= square.bit();
            }
            numbers = rest;
        }
        Self(bits)
    }

    /// The squares whose bits are set, the lowest bit standing for square 1.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        let halves = bits as u64 & 0xFFFF | (bits as u64 & 0xFFFF_0000) << 2;
        Self(halves & EVEN_BYTES | (halves & EVEN_BYTES << 8) << 1)
    }

    /// The inverse of [`Self::from_bits`].
    #[inline]
    pub const fn bits(self) -> u32 {
        let halves = self.0 & EVEN_BYTES | self.0 >> 1 & EVEN_BYTES << 8;
        (halves & 0xFFFF | halves >> 2 & 0xFFFF_0000) as u32
    }

    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// How many squares it holds.
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its squares in ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            (bits != 0).then(|| {
                let lowest = Square(bits.trailing_zeros() as u8);
                bits &= bits - 1;
                lowest
            })
        })
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_coordinates_round_trip() {
        assert!(Squares::ALL.iter().map(Square::number).eq(1..=32));
        for square in Squares::ALL.iter() {
            assert_eq!(Square::at(square.row(), square.column()), Some(square));
            let alone = Squares::from_iter([square]);
            let bit = 1 << (square.number() - 1);
            assert_eq!((alone.bits(), Squares::from_bits(bit)), (bit, alone));
        }
    }

    #[test]
    fn each_player_has_a_dark_square_at_the_bottom_left() {
        assert_eq!(Square::at(7, 0), Square::new(29));
        assert_eq!(Square::at(0, 7), Square::new(4));
        assert_eq!(Square::at(0, 0), None);
    }
}
