//! The puzzles that come with the program. `lab puzzles` mines them from the engine's games.

use draughts::{Move, Position};

use crate::theme::Theme;

/// A row for each puzzle: FEN, difficulty and solution. Players' solved marks are stored by the
/// FEN, so rows are only ever added, at the end.
pub const TABLE: &str = include_str!("../data/puzzles.tsv");

/// Difficulties go from 0 to this.
pub const HARDEST: u8 = 5;

/// The rating from which a player is served each difficulty above 0.
const RATINGS: [u32; HARDEST as usize] = [750, 1_100, 1_400, 1_700, 2_000];

/// Whoever has solved this many puzzles of a difficulty is served the next, whatever their rating.
const SOLVED_TO_MOVE_UP: usize = 20;

/// A position that the side to move wins with exactly one move at every turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// How many replies its solution has, up to [`HARDEST`].
    pub difficulty: u8,
    /// Both sides' moves, until the material or the game is won.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// What it is about.
    pub fn theme(&self) -> Theme {
        Theme::of(self.position, &self.solution)
    }
}

/// Every puzzle, in the order of their release.
pub fn all() -> Vec<Puzzle> {
    TABLE.lines().filter_map(read_row).collect()
}

/// The difficulty to serve a player who has this rating, and has solved puzzles of these difficulties.
pub fn difficulty_for(rating: Option<u32>, solved: &[u8]) -> u8 {
    let is_passed = |&difficulty: &u8| {
        rating.is_some_and(|rating| rating >= RATINGS[usize::from(difficulty)])
            || solved.iter().filter(|&&own| own == difficulty).count() >= SOLVED_TO_MOVE_UP
    };
    (0..HARDEST).rfind(is_passed).map_or(0, |passed| passed + 1)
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
    const RELEASES: [(usize, u64); 2] =
        [(320, 0x285C_CCC7_A05E_F05B), (1_539, 0x307A_98C3_7B74_BE54)];

    /// FNV-1a, since the standard library's hash may change.
    fn digest(text: &str) -> u64 {
        let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        text.bytes().fold(0xCBF2_9CE4_8422_2325, mix)
    }

    #[test]
    fn the_difficulty_rises_with_the_rating_and_with_what_is_solved() {
        let by_rating = [None, Some(600), Some(800), Some(1_500), Some(2_400)];
        assert_eq!(by_rating.map(|rating| difficulty_for(rating, &[])), [0, 0, 1, 3, HARDEST]);
        assert_eq!([19, 20].map(|count| difficulty_for(Some(800), &vec![1; count])), [1, 2]);
    }

    #[test]
    fn no_released_puzzle_is_dropped_moved_or_changed() {
        for (count, released_digest) in RELEASES {
            let rows: Vec<_> = TABLE.lines().take(count).collect();
            assert_eq!(digest(&rows.join("\n")), released_digest, "the first {count} rows");
        }
    }
}
