//! The opening book: for each position in it, the moves that the engine found about as good as the
//! best.

use draughts::{Move, Position};

/// A row a position: its FEN, then its moves between spaces.
const BOOK: &str = include_str!("../data/book.tsv");

/// The book's move for a position. The same seed gives the same move.
pub(crate) fn choose(position: &Position, seed: u64) -> Option<Move> {
    let fen = position.to_string();
    let row = BOOK.lines().find_map(|row| row.strip_prefix(&fen)?.strip_prefix('\t'))?;
    let moves: Vec<_> = row.split(' ').collect();
    let mixed = (seed ^ position.key()).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let draw = (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 32;
    let written = moves[draw as usize % moves.len()];
    position.legal_moves().into_iter().find(|legal| legal.to_string() == written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_in_the_book_is_legal() {
        assert!(BOOK.lines().count() > 500);
        for (fen, moves) in BOOK.lines().map(|row| row.split_once('\t').unwrap()) {
            let legal = fen.parse::<Position>().unwrap().legal_moves();
            assert!(
                moves
                    .split(' ')
                    .all(|written| legal.iter().any(|legal| legal.to_string() == written)),
                "{fen}"
            );
        }
    }
}
