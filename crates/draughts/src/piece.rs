//! The two sides and their pieces.

/// One of the two players' colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Starts on squares 1 to 12 and moves first.
    Black,
    /// Starts on squares 21 to 32.
    White,
}

impl Side {
    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The bits of the row where its men are crowned.
    pub(crate) const fn crown_row(self) -> u64 {
        match self {
            Self::Black => 0xF << 31,
            Self::White => 0xF,
        }
    }
}

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// Whether it has been crowned.
    pub king: bool,
}
