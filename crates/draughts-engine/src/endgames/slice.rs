//! The distances that the five-piece tables leave out, worked out when a game needs them.
//!
//! Between two captures or moves of a man, only the kings move. Those positions are few enough to
//! solve in a moment, and the distance to the next such move is just what the draw rule counts.

use draughts::{Move, Position, Side};

use super::Endgames;
use super::army::Army;
use super::layout::Layout;
use super::solver::{self, Distance, Solved, Watcher};
use crate::score::{self, WIN};

/// Every position with some men where they stand and so many kings anywhere.
pub(crate) struct Slice {
    /// Black's army and White's, in one of its positions.
    armies: [Army; 2],
    /// With Black to move, and with White.
    tables: Vec<Solved>,
}

fn armies_by_side(position: &Position) -> [Army; 2] {
    Army::both(&position.with_turn(Side::Black))
}

impl Slice {
    /// The number of pieces that slices are solved for. With six, one would take seconds.
    pub const PIECES: u32 = 5;

    /// Whether tables of up to so many pieces know every way out of a position's slice.
    pub fn can_be_solved(position: &Position, table_pieces: u32) -> bool {
        let has_men = Army::both(position).iter().any(|army| army.men().size() > 0);
        position.piece_count() == Self::PIECES
            && table_pieces >= if has_men { Self::PIECES } else { Self::PIECES - 1 }
    }

    /// Solves a position's slice, unless the watcher stops it.
    pub fn solve(position: &Position, endgames: &Endgames, watcher: Watcher<'_>) -> Option<Self> {
        let armies @ [black, white] = armies_by_side(position);
        let best_progress = |position: &Position| {
            let mut best = -WIN;
            position.for_each_move(|chosen| {
                if best <= 0 && position.is_progress(chosen) {
                    best = best.max(-endgames.score(&position.after(chosen)).unwrap_or(0));
                }
            });
            best
        };
        let layouts = vec![Layout::of_kings([black, white]), Layout::of_kings([white, black])];
        let tables = solver::solve(layouts, Distance::ToProgress, &best_progress, watcher)?;
        Some(Self { armies, tables })
    }

    /// Whether a position is one of its own.
    pub fn contains(&self, position: &Position) -> bool {
        let shape = |army: Army| (army.men(), army.kings().size());
        armies_by_side(position).map(shape) == self.armies.map(shape)
    }

    /// The score of one of its positions, as if the game ended at the next capture or move of a man.
    pub fn score(&self, position: &Position) -> i32 {
        self.tables[position.turn() as usize].score(Army::both(position).map(Army::kings))
    }

    /// The same for a move in one of its positions.
    pub fn score_of_move(&self, position: &Position, chosen: Move, endgames: &Endgames) -> i32 {
        let after = position.after(chosen);
        if position.is_progress(chosen) {
            -endgames.score(&after).unwrap_or(0).signum() * WIN
        } else {
            score::before_move(self.score(&after))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use draughts::Game;

    use super::*;

    fn five_piece_tables() -> Endgames {
        let mut endgames = Endgames::default();
        endgames.build(Slice::PIECES, |_| true).unwrap();
        endgames
    }

    #[test]
    fn a_slice_agrees_with_the_tables_and_every_win_in_it_has_a_move_that_comes_closer() {
        let endgames = five_piece_tables();
        for fen in ["B:WK1,K5:BK21,K23,K31", "W:WK6,12,20:BK15,3", "B:W13,21,30:BK1,5"] {
            let start = fen.parse().unwrap();
            let slice = Slice::solve(&start, &endgames, &|_| true).unwrap();
            let [black, white] = armies_by_side(&start);
            let pairs = black.with_kings_anywhere().flat_map(|black| {
                white.with_kings_anywhere().filter_map(move |white| black.against(white))
            });
            for position in pairs.step_by(7).filter(|own| own.piece_count() == Slice::PIECES) {
                for position in [position, position.with_turn(Side::White)] {
                    let score = slice.score(&position);
                    let known = endgames.score(&position).unwrap();
                    assert_eq!(score.signum(), known.signum(), "{position}");
                    let is_closer =
                        |chosen| slice.score_of_move(&position, chosen, &endgames) >= score;
                    assert!(score <= 0 || position.legal_moves().into_iter().any(is_closer));
                }
            }
        }
    }

    #[test]
    #[ignore = "solves every slice, which takes minutes"]
    fn no_five_piece_win_runs_into_the_draw_rule() {
        let endgames = five_piece_tables();
        let mut longest = 0;
        for [more, fewer] in [[3, 2], [4, 1]] {
            let one_of_each_shape = |size| {
                let mut seen = HashSet::new();
                let possible = Army::all(size).filter(|army| army.is_possible());
                possible.filter(|army| seen.insert(army.men().0)).collect::<Vec<_>>()
            };
            for black in one_of_each_shape(more) {
                for white in one_of_each_shape(fewer) {
                    let is_whole = |position: &Position| position.piece_count() == Slice::PIECES;
                    let against = |own: Army| {
                        white.with_kings_anywhere().filter_map(move |other| own.against(other))
                    };
                    let has_kings = black.kings().size() + white.kings().size() > 0;
                    let is_possible = has_kings && black.men().against(white.men()).is_some();
                    if is_possible
                        && let Some(start) =
                            black.with_kings_anywhere().flat_map(against).find(is_whole)
                    {
                        let slice = Slice::solve(&start, &endgames, &|_| true).unwrap();
                        let distances = slice.tables.iter().flat_map(|table| &table.distances);
                        longest = distances.copied().fold(longest, u8::max);
                    }
                }
            }
        }
        println!("the longest wait for a capture or the move of a man is under {longest} plies");
        assert!(u32::from(longest) < Game::QUIET_PLIES_TO_DRAW);
    }
}
