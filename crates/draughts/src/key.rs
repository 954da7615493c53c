//! Zobrist keys: a 64-bit hash of a position that a move updates cheaply.

use crate::{Move, Piece, Position, Side, Square, Squares};

const BITS_PER_BOARD: usize = 35;

/// A key for each kind of piece on each bit of the board, drawn with SplitMix64.
const PIECE_KEYS: [u64; 4 * BITS_PER_BOARD] = {
    let mut keys = [0; 4 * BITS_PER_BOARD];
    let mut index = 0;
    while index < keys.len() {
        let mut key = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        key = (key ^ key >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        key = (key ^ key >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        keys[index] = key ^ key >> 31;
        index += 1;
    }
    keys
};

const WHITE_TO_MOVE: u64 = 0xD1B5_4A32_D192_ED03;

#[inline]
pub(crate) fn piece_key(piece: Piece, square: Square) -> u64 {
    let kind = piece.side as usize * 2 + usize::from(piece.king);
    PIECE_KEYS[kind * BITS_PER_BOARD + usize::from(square.index())]
}

impl Position {
    /// A hash of the pieces and the side to move. Its values may change between releases.
    pub fn key(&self) -> u64 {
        let turn = if self.turn == Side::White { WHITE_TO_MOVE } else { 0 };
        turn ^ self.keys_of(self.turn, Squares(self.own))
            ^ self.keys_of(self.turn.opponent(), Squares(self.enemy))
    }

    /// What a move changes in the key: `p.key() ^ p.key_change(m) == p.after(m).key()`.
    #[inline(always)]
    pub fn key_change(&self, chosen: Move) -> u64 {
        let leaving = Piece { side: self.turn, king: self.kings & chosen.from().bit() != 0 };
        let arriving = Piece { king: leaving.king || self.crowns(chosen), ..leaving };
        WHITE_TO_MOVE
            ^ piece_key(leaving, chosen.from())
            ^ piece_key(arriving, chosen.to())
            ^ self.keys_of(self.turn.opponent(), chosen.captured())
    }

    #[inline]
    fn keys_of(&self, side: Side, squares: Squares) -> u64 {
        squares.iter().fold(0, |key, square| {
            key ^ piece_key(Piece { side, king: self.kings & square.bit() != 0 }, square)
        })
    }
}
