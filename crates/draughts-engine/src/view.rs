//! A position from the chair of the side to move, which makes both colours look alike.

use draughts::{Position, Side, Squares};

/// The pieces as bits, the lowest for square 1, on a board turned so that the mover plays down it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The mover's men, then the opponent's.
    pub men: [u32; 2],
    /// The mover's kings, then the opponent's.
    pub kings: [u32; 2],
}

impl View {
    /// How the side to move sees a position.
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let both = |of: fn(&Position, Side) -> Squares| {
            u64::from(of(position, Side::White).bits()) << 32
                | u64::from(of(position, Side::Black).bits())
        };
        // Reversing the word turns the board and swaps the sides at once.
        let turned =
            |word: u64| if position.turn() == Side::Black { word } else { word.reverse_bits() };
        let has_kings = !(position.kings(Side::Black) | position.kings(Side::White)).is_empty();
        let kings = if has_kings { turned(both(Position::kings)) } else { 0 };
        let halves = |word: u64| [word as u32, (word >> 32) as u32];
        Self { men: halves(turned(both(Position::pieces)) ^ kings), kings: halves(kings) }
    }

    /// How many pieces of each kind it has.
    #[inline(always)]
    pub fn count(&self) -> Count {
        let count = |pieces: [u32; 2]| pieces.map(|bits| bits.count_ones() as i32);
        Count {
            men: count(self.men),
            kings: if self.kings == [0, 0] { [0, 0] } else { count(self.kings) },
        }
    }
}

/// The numbers of a [`View`]'s pieces.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    /// The mover's men, then the opponent's.
    pub men: [i32; 2],
    /// The mover's kings, then the opponent's.
    pub kings: [i32; 2],
}

impl Count {
    /// All of them.
    #[inline(always)]
    pub fn total(&self) -> i32 {
        self.men[0] + self.men[1] + self.kings[0] + self.kings[1]
    }

    /// How many more the mover has.
    #[inline(always)]
    pub fn lead(&self) -> i32 {
        self.men[0] + self.kings[0] - self.men[1] - self.kings[1]
    }
}
