//! Positions as text: `B:W21,22,K30:B1,2,K9`.

use std::fmt;
use std::str::FromStr;

use crate::pdn::typography::{excerpt, is_blank, is_dash, is_quote};
use crate::{Position, Side, Square, Squares};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "unstable-exhaustive"), non_exhaustive)]
pub enum FenError {
    /// It is not a side to move and a list of pieces for each side.
    #[error("a FEN is the side to move and both sides' pieces, as in B:W21,K30:B1,2")]
    Shape,
    /// An entry of a list is neither a square nor a range of them.
    #[error("\"{0}\" is not a square from 1 to 32")]
    NoSuchSquare(String),
    /// A square is listed twice.
    #[error("square {0} is given twice")]
    Repeated(Square),
    /// A man stands where it would have been crowned.
    #[error("the man on square {0} stands on its crown row")]
    Uncrowned(Square),
    /// A side has more than twelve pieces.
    #[error("{0:?} has more than 12 pieces")]
    TooManyPieces(Side),
    /// Neither side has a piece.
    #[error("the board is empty")]
    EmptyBoard,
}

impl FromStr for Position {
    type Err = FenError;

    /// Accepts ranges (`1-12`), algebraic squares, any order or letter case, spaces, quotes and
    /// a final dot.
    fn from_str(text: &str) -> Result<Self, FenError> {
        let text: String = text
            .chars()
            .filter(|&c| !is_blank(c) && !is_quote(c))
            .map(|c| if is_dash(c) { '-' } else { c.to_ascii_uppercase() })
            .collect();
        let mut fields = text.trim_end_matches('.').split(':');
        let turn = match fields.next().and_then(split_side) {
            Some((side, "")) => side,
            _ => return Err(FenError::Shape),
        };
        let mut lists = fields.by_ref().take(2).map(split_side);
        let (Some(Some(first)), Some(Some(second))) = (lists.next(), lists.next()) else {
            return Err(FenError::Shape);
        };
        if first.0 == second.0 || !fields.all(is_move_counter) {
            return Err(FenError::Shape);
        }
        let mut position = Self { own: 0, enemy: 0, kings: 0, turn };
        for (side, list) in [first, second] {
            for entry in list.split(',').filter(|entry| !entry.is_empty()) {
                position.place(side, entry)?;
            }
        }
        let [black, white] = [Side::Black, Side::White].map(|side| position.pieces(side));
        Self::new(turn, black, white, Squares(position.kings))
    }
}

impl Position {
    /// Adds the pieces of one entry of a list: `9`, `K9` or `1-12`.
    fn place(&mut self, side: Side, entry: &str) -> Result<(), FenError> {
        let king = entry.starts_with('K');
        let range = entry.strip_prefix('K').unwrap_or(entry);
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let unknown = |name: &str| {
            FenError::NoSuchSquare(excerpt(if name.is_empty() { entry } else { name }))
        };
        let square = |name: &str| named_square(name).ok_or_else(|| unknown(name));
        let range = square(first)?..=square(last)?;
        if range.is_empty() {
            return Err(unknown(entry));
        }
        for square in Squares::ALL.iter().filter(|square| range.contains(square)) {
            if self.piece_at(square).is_some() {
                return Err(FenError::Repeated(square));
            }
            if king {
                self.kings |= square.bit();
            }
            *if side == self.turn { &mut self.own } else { &mut self.enemy } |= square.bit();
        }
        Ok(())
    }
}

fn split_side(field: &str) -> Option<(Side, &str)> {
    let side = match field.chars().next()? {
        // Black's pieces are red on a tournament board.
        'B' | 'R' => Side::Black,
        'W' => Side::White,
        _ => return None,
    };
    Some((side, &field[1..]))
}

/// Some sites append the move counters, as in `:H0:F1`.
fn is_move_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
}

/// The square called `11` or `c3`. Algebraic names put Black, the first mover, on ranks 1 to 3.
pub(crate) fn named_square(name: &str) -> Option<Square> {
    match *name.as_bytes() {
        [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
            Square::at(rank - b'1', b'h' - file.to_ascii_lowercase())
        }
        [b'0'..=b'9', ..] => Square::new(name.parse().ok()?),
        _ => None,
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.turn == Side::Black { "B" } else { "W" })?;
        for (side, heading) in [(Side::White, ":W"), (Side::Black, ":B")] {
            f.write_str(heading)?;
            for (index, square) in self.pieces(side).iter().enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let crown = if self.kings & square.bit() == 0 { "" } else { "K" };
                write!(f, "{comma}{crown}{square}")?;
            }
        }
        Ok(())
    }
}
