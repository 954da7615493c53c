//! The puzzles that come with the program. `lab puzzles` mines them from the engine's games.

use draughts::{Move, Position};

/// A row for each puzzle: FEN, difficulty and solution. Players' solved marks are stored by the
/// FEN, so rows are only ever added, at the end.
pub const TABLE: &str = include_str!("../data/puzzles.tsv");

/// Difficulties go from 1 to this.
pub const HARDEST: u8 = 5;

/// A position that the side to move wins with exactly one move at every turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// From 1, for a shot of one move, to [`HARDEST`].
    pub difficulty: u8,
    /// Both sides' moves, until the material or the game is won.
    pub solution: Vec<Move>,
}

/// Every puzzle, the easiest first, and of equals the first released.
pub fn all() -> Vec<Puzzle> {
    let mut puzzles: Vec<_> = TABLE.lines().filter_map(read_row).collect();
    puzzles.sort_by_key(|puzzle| puzzle.difficulty);
    puzzles
}

fn read_row(row: &str) -> Option<Puzzle> {
    let mut fields = row.split('\t');
    let position = fields.next()?.parse().ok()?;
    let difficulty = fields.next()?.parse().ok()?;
    let solution = crate::read_moves(position, fields.next()?)?;
    Some(Puzzle { position, difficulty, solution })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of rows and their digest, for each release that added puzzles.
    const RELEASES: [(usize, u64); 1] = [(320, 0x285C_CCC7_A05E_F05B)];

    /// FNV-1a, since the standard library's hash may change.
    fn digest(text: &str) -> u64 {
        let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        text.bytes().fold(0xCBF2_9CE4_8422_2325, mix)
    }

    #[test]
    fn no_released_puzzle_is_dropped_moved_or_changed() {
        for (count, released_digest) in RELEASES {
            let rows: Vec<_> = TABLE.lines().take(count).collect();
            assert_eq!(digest(&rows.join("\n")), released_digest, "the first {count} rows");
        }
    }
}
