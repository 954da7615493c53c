//! One side's pieces, and their place among all the ways to set out so many.

use draughts::{Position, Side, Squares};

use crate::view::View;

/// A king can stand on 32 squares and a man on 28.
pub(super) const POSTS: usize = 60;

/// The kings' posts, which come first.
pub(super) const KING_POSTS: u64 = u32::MAX as u64;

/// The most pieces that one side has in a table.
const MOST: usize = 6;

/// `CHOOSE[k][n]` is the number of ways to choose `k` things of `n`.
const CHOOSE: [[u32; 64]; MOST + 1] = {
    let mut table = [[0; 64]; MOST + 1];
    table[0] = [1; 64];
    let mut cell = 64;
    while cell < 64 * (MOST + 1) {
        let k = cell / 64;
        let n = cell % 64;
        if n > 0 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        }
        cell += 1;
    }
    table
};

/// A side's pieces as it sees them: a set of posts, which are a king on each square and then a man
/// on each. A move turns one side's army into another of the same size, crowning included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Army(pub u64);

impl Army {
    fn new(men: u32, kings: u32) -> Self {
        Self(u64::from(men) << 32 | u64::from(kings))
    }

    /// The army of the side to move, and the opponent's.
    #[inline]
    pub fn both(position: &Position) -> [Self; 2] {
        let View { men, kings } = View::of(position);
        [Self::new(men[0], kings[0]), Self::new(men[1].reverse_bits(), kings[1].reverse_bits())]
    }

    /// How many armies of a size there are, the impossible ones included.
    pub const fn count(size: u32) -> usize {
        CHOOSE[size as usize][POSTS] as usize
    }

    /// Every army of a size, in the order of [`Self::rank`].
    pub fn all(size: u32) -> impl Iterator<Item = Self> {
        let next = |&Self(set): &Self| {
            let carried = set + (set & set.wrapping_neg());
            Some(Self(carried | (set ^ carried).checked_shr(set.trailing_zeros() + 2)?))
        };
        std::iter::successors(Some(Self((1 << size) - 1)), next).take(Self::count(size))
    }

    /// Its kings alone.
    pub fn kings(self) -> Self {
        Self(self.0 & KING_POSTS)
    }

    /// Its men alone.
    pub fn men(self) -> Self {
        Self(self.0 & !KING_POSTS)
    }

    /// Its men with every way to set out its kings, in the order of the kings' ranks.
    pub fn with_kings_anywhere(self) -> impl Iterator<Item = Self> {
        let kings = Self::all(self.kings().size()).take_while(|kings| kings.men().size() == 0);
        kings.map(move |kings| Self(kings.0 | self.men().0))
    }

    /// Its posts, the lowest first.
    #[inline]
    pub fn posts(self) -> impl Iterator<Item = usize> {
        set_bits(self.0)
    }

    /// Its place among the armies of its size.
    #[inline]
    pub fn rank(self) -> usize {
        self.posts().zip(&CHOOSE[1..]).map(|(post, ways)| ways[post & 63] as usize).sum()
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// The squares that it stands on.
    pub fn squares(self) -> u32 {
        (self.0 >> 32 | self.0) as u32
    }

    /// Whether no man shares a square with a king.
    pub fn is_possible(self) -> bool {
        self.0 >> 32 & self.0 == 0
    }

    /// The position in which it is to move against another, unless they overlap.
    #[inline]
    pub fn against(self, enemy: Self) -> Option<Position> {
        let kings = self.0 as u32 | (enemy.0 as u32).reverse_bits();
        let [black, white, kings] =
            [self.squares(), enemy.squares().reverse_bits(), kings].map(Squares::from_bits);
        Position::new(Side::Black, black, white, kings).ok()
    }
}

/// The places of a word's set bits, the lowest first.
#[inline]
pub(super) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn armies_come_in_the_order_of_their_ranks() {
        assert!(Army::all(3).map(Army::rank).eq(0..34_220));
    }

    #[test]
    fn a_position_and_its_mirror_have_the_same_armies() {
        let armies = Army::both(&"W:WK5,22:B1,K15".parse().unwrap());
        assert_eq!(armies[0].against(armies[1]), "B:WK18,32:B11,K28".parse().ok());
    }
}
