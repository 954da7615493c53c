//! Starting positions in which the stronger player has fewer pieces.

use draughts::{Position, Side, Squares};

/// The most pieces that can be given.
pub const MOST_PIECES: u8 = 3;

/// The squares that Black empties, in order: those of its single corner, which defend least.
const GIVEN: [u8; MOST_PIECES as usize] = [4, 8, 12];

/// The usual position, less so many pieces of a side.
pub fn start(giver: Side, pieces: u8) -> Position {
    let own = |&number: &u8| if giver == Side::Black { number } else { 33 - number };
    let given: Vec<_> = GIVEN.iter().take(pieces.into()).map(own).collect();
    let left = |side| -> Squares {
        let all = Position::START.pieces(side).iter();
        all.filter(|square| !given.contains(&square.number())).collect()
    };
    Position::new(Side::Black, left(Side::Black), left(Side::White), Squares::default())
        .unwrap_or(Position::START)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_side_gives_the_same_pieces() {
        assert_eq!(start(Side::White, 0), Position::START);
        assert_eq!(start(Side::Black, 2), "B:W21-32:B1-3,5-7,9-12".parse().unwrap());
        assert_eq!(start(Side::White, 3), "B:W22-24,26-28,30-32:B1-12".parse().unwrap());
    }
}
